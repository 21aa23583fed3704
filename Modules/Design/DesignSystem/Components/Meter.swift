/// How far something has come.
public struct Meter {
  public let label: String
  /// From 0 to 100.
  public let percent: Int

  public init(_ label: String, part: Int64, of whole: Int64) {
    self.label = label
    percent = whole > 0 ? Int(min(max(Double(part) / Double(whole), 0), 1) * 100) : 0
  }
}
