import LintelSupport

/// Prints figures beside their targets.
public struct Scorecard {
  public private(set) var isMet: Bool = true

  public init() {}

  public func note(_ name: String, _ value: Double, unit: String, verdict: String = "") throws {
    try Host.Stream.output.write(
      name + String(repeating: " ", count: max(52 - name.count, 1))
        + "\((value * 100).rounded() / 100)\(unit)\(verdict)\n")
  }

  public mutating func judge(
    _ name: String, _ value: Double, unit: String, atLeast: Double = 0, atMost: Double = .infinity
  ) throws {
    let meets = (atLeast...atMost).contains(value)
    isMet = isMet && meets
    try note(
      name, value, unit: unit,
      verdict: "  \(meets ? "meets" : "MISSES") \(atLeast > 0 ? "at least \(atLeast)" : "at most \(atMost)")")
  }
}
