/// A progress bar.
public struct Meter {
  public let label: String
  /// From 0 to 100.
  public let percent: Int

  public init(_ label: String, part: Int64, of whole: Int64) {
    self.label = label
    let fraction = whole > 0 ? Double(part) / Double(whole) : 0
    percent = Int(min(max(fraction, 0), 1) * 100)
  }
}
