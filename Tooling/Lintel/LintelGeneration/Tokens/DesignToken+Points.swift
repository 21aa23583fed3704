import LintelManifest
import LintelSupport

extension DesignToken {
  /// A length, where a CSS pixel is a point and a `rem` is 16.
  func points() throws -> Int {
    let fromObject = (value["value"]?.spelling ?? "") + (value["unit"]?.spelling ?? "")
    let text = (value.spelling ?? fromObject).trimmed
    let number = text.prefix { $0.isNumber || $0 == "." }
    let unit = String(text.dropFirst(number.count)).trimmed.asciiLowercased
    let pointsPerUnit: [String: Double] = [
      "": 1, "px": 1, "pt": 1, "dp": 1, "sp": 1, "rem": 16,
    ]
    guard let count = Double(number), let scale = pointsPerUnit[unit], count * scale <= 10_000 else {
      throw failure("is not a length", remedy: "Write it like \"16px\", or {\"value\": 1, \"unit\": \"rem\"}.")
    }
    let points = count * scale
    guard abs(points - points.rounded()) < 0.02 else {
      throw failure("is \(points) points, which is not a whole number", remedy: "Round it.")
    }
    return Int(points.rounded())
  }
}
