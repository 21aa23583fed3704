import LintelSupport

extension Double {
  /// A share from 0 to 1 in percentage points, with one decimal, such as "12.5".
  var points: String {
    let tenths = Int((magnitude * 1000).rounded())
    return "\(self < 0 && tenths > 0 ? "-" : "")\(tenths / 10).\(tenths % 10)"
  }

  var percent: String { points + "%" }

  /// The number with four decimals, which hides floating-point rounding errors.
  var json: JSON { .decimal((self * 10_000).rounded() / 10_000) }
}

extension Int {
  /// The number with commas between the thousands.
  var grouped: String {
    guard self >= 1000 else { return String(self) }
    let lastThreeDigits = String(1000 + self % 1000).dropFirst()
    return (self / 1000).grouped + "," + lastThreeDigits
  }
}
