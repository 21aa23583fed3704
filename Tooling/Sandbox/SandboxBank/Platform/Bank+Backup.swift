import CoreStorage

extension Bank {
  /// Writes the bank as it is now to a new file. Opening that file restores it.
  public func backUp(to path: String) throws {
    try database.copy(to: path)
  }
}
