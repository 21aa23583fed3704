/// A line through values at equal steps.
public struct Chart {
  /// What the line shows, in words, for whoever cannot see it.
  public let summary: String
  /// From 0 for the lowest value to 1 for the highest.
  public let heights: [Double]

  public init(_ summary: String, values: [Int64]) {
    let low = Double(values.min() ?? 0)
    let high = Double(values.max() ?? 0)
    self.summary = summary
    heights = values.map { high > low ? (Double($0) - low) / (high - low) : 0.5 }
  }
}
