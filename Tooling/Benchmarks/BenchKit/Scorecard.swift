import LintelSupport

/// Prints figures beside their targets.
public struct Scorecard {
  /// Whether every figure so far has met its target.
  public private(set) var isMet: Bool = true

  public init() {}

  /// Prints a figure that has no target.
  public func note(_ name: String, _ value: Double, unit: String) throws {
    try printRow(name, value, suffix: unit)
  }

  /// Prints a figure, and records whether it meets its target.
  public mutating func judge(
    _ name: String,
    _ value: Double,
    unit: String,
    atLeast: Double = 0,
    atMost: Double = .infinity
  ) throws {
    let meets = (atLeast...atMost).contains(value)
    isMet = isMet && meets
    let outcome = meets ? "meets" : "MISSES"
    let target = atLeast > 0 ? "at least \(atLeast)" : "at most \(atMost)"
    try printRow(name, value, suffix: "\(unit)  \(outcome) \(target)")
  }

  private func printRow(_ name: String, _ value: Double, suffix: String) throws {
    let padding = String(repeating: " ", count: max(52 - name.count, 1))
    let rounded = (value * 100).rounded() / 100
    try Host.Stream.output.write("\(name)\(padding)\(rounded)\(suffix)\n")
  }
}
