import LintelManifest
import LintelSupport

#if canImport(Darwin)
  import Darwin
#else
  import Glibc
#endif

/// An opaque sRGB colour, as a token gives it.
package struct TokenColor: Sendable {
  /// Red, green and blue, each from 0 to 255.
  private let channels: [Int]

  package init(channels: [Int]) { self.channels = channels }

  init(_ token: DesignToken) throws {
    let text = token.value.spelling
    guard let levels = try text.map(Self.levels(in:)) ?? Self.levels(ofObject: token) else {
      throw token.failure(
        "is not an sRGB colour",
        remedy: "Write it like \"#1565c0\", or give a colour of another space its \"hex\".")
    }
    guard levels.dropFirst(3).allSatisfy({ $0 == 1 }) else {
      throw token.failure(
        "is translucent, so its contrast depends on what is behind it",
        remedy: "Use the opaque colour that it gives.")
    }
    self.init(channels: levels.prefix(3).map { Int(($0 * 255).rounded()) })
  }

  /// Six digits, such as `1565C0`.
  var hex: String {
    let value = channels.reduce(1) { $0 << 8 | $1 }
    return String(String(value, radix: 16, uppercase: true).dropFirst())
  }

  /// The WCAG 2 contrast ratio, from 1 to 21.
  package func contrast(with other: TokenColor) -> Double {
    let lighter = max(luminance, other.luminance)
    let darker = min(luminance, other.luminance)
    return (lighter + 0.05) / (darker + 0.05)
  }

  private var luminance: Double {
    let linear = channels.map { channel -> Double in
      let level = Double(channel) / 255
      return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
  }

  /// Red, green, blue and perhaps alpha, each from 0 to 1, from the format's own colour object.
  private static func levels(ofObject token: DesignToken) throws -> [Double]? {
    let object = token.value
    let fromHex = object["hex"]?.spelling.flatMap(levels(in:))
    guard let alpha = Double(object["alpha"]?.spelling ?? "1") else { return nil }
    let isSRGB = object["colorSpace"]?.spelling == "srgb"
    guard isSRGB, let components = object["components"]?.elements else {
      return fromHex.map { $0 + [alpha] }
    }
    let levels = components.compactMap { component in
      component.spelling == "none" ? 0 : Double(component.spelling ?? "")
    }
    guard levels.count == 3, levels.allSatisfy((0...1).contains) else { return nil }
    guard let fromHex else { return levels + [alpha] }
    // Components are often rounded to two or three digits, so the hex is the more exact of the two.
    guard zip(levels, fromHex).allSatisfy({ abs($0 - $1) <= 0.01 }) else {
      throw token.failure(
        "has \"components\" and a \"hex\" that are different colours",
        remedy: "Change both, or write the hex alone.")
    }
    return fromHex + [alpha]
  }

  /// Red, green, blue and perhaps alpha, each from 0 to 1, from CSS's `#rgb`, `#rrggbb` or `rgb(…)`.
  private static func levels(in text: String) -> [Double]? {
    let text = text.trimmed.asciiLowercased
    if text.hasPrefix("#") { return levels(inHex: Array(text.dropFirst())) }
    let parts = text.split { "(), /".contains($0) }
    guard ["rgb", "rgba"].contains(parts.first) else { return nil }
    guard [4, 5].contains(parts.count) else { return nil }
    let numbers = parts.dropFirst().compactMap { Double($0) }
    let levels = numbers.prefix(3).map { $0 / 255 } + numbers.dropFirst(3)
    guard levels.count == parts.count - 1 else { return nil }
    return levels.allSatisfy((0...1).contains) ? levels : nil
  }

  private static func levels(inHex digits: [Character]) -> [Double]? {
    let values = digits.compactMap(\.hexDigitValue)
    guard values.count == digits.count else { return nil }
    guard [3, 4, 6, 8].contains(values.count) else { return nil }
    let doubled = values.count <= 4 ? values.flatMap { [$0, $0] } : values
    return stride(from: 0, to: doubled.count, by: 2).map { index in
      Double(doubled[index] * 16 + doubled[index + 1]) / 255
    }
  }
}
