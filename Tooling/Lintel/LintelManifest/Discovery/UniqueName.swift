/// Finds a name for a module that shares its own with another.
package enum UniqueName {
  /// The first that is free of `Name`, `Name-Place`, `Name-Place-2` and so on.
  ///
  /// - Parameter isTaken: Gets each candidate as code would import it.
  package static func choose(
    _ name: String,
    place: String,
    isTaken: (String) -> Bool
  ) -> String {
    var candidate = name
    var attempt = 0
    while isTaken(Module.importName(for: candidate)) {
      attempt += 1
      candidate = attempt == 1 ? "\(name)-\(place)" : "\(name)-\(place)-\(attempt)"
    }
    return candidate
  }
}
