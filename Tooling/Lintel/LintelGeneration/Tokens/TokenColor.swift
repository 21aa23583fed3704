import LintelManifest
import LintelSupport

/// An opaque sRGB colour, as a token gives it.
package struct TokenColor: Sendable {
  /// Gives the text of a part of a token's value, with any alias in it followed. Nil for a list or an object.
  typealias PartReader = (Node) throws -> String?

  /// Red, green and blue, each from 0 to 255.
  private let channels: [Int]
  /// Whether the token's colour is outside sRGB, so that this one only comes close to it.
  let isClipped: Bool

  package init(channels: [Int]) {
    self.channels = channels
    isClipped = false
  }

  init(_ token: DesignToken, reading text: PartReader) throws {
    let written = try text(token.value)
    guard let color = try written.map(CSSColor.init) ?? Self.color(ofObject: token, reading: text) else {
      throw token.failure(
        "is not a colour",
        remedy: "Write it as CSS does, like \"#1565c0\" or \"hsl(212 80% 42%)\", with each number in its range.")
    }
    guard color.alpha == 1 else {
      throw token.failure(
        "is translucent, so its contrast depends on what is behind it",
        remedy: "Use the opaque colour that it gives.")
    }
    let levels = color.space.sRGB(of: color.components)
    isClipped = !levels.allSatisfy((-0.01...1.01).contains)
    // The small addend keeps a level that is exactly halfway from being rounded down by an error of arithmetic.
    channels = levels.map { Int((min(max($0, 0), 1) * 255 + 1e-9).rounded()) }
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
    let linear = channels.map { ColorSpace.gammaDecoded(Double($0) / 255) }
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
  }

  /// Reads the format's own colour object. Its `hex` is the designer's choice for sRGB, and so wins.
  private static func color(ofObject token: DesignToken, reading text: PartReader) throws -> CSSColor? {
    let object = token.value
    let number = { (written: String?) in written.flatMap { CSSColor.number($0, full: .nan) } }
    guard let alpha = number(try object["alpha"].map(text) ?? "1") else { return nil }
    let space = try object["colorSpace"].flatMap(text).flatMap(ColorSpace.init(name:))
    let components = try (object["components"]?.elements ?? []).map { number(try text($0)) ?? .nan }
    let exact = space.flatMap { CSSColor($0, components: components, alpha: alpha) }
    guard let hex = try object["hex"].flatMap(text).flatMap(CSSColor.init) else { return exact }
    if space == .srgb, !components.isEmpty {
      guard let exact else { return nil }
      // Components are often rounded to two or three digits, so the hex is the more exact of the two.
      guard zip(exact.components, hex.components).allSatisfy({ abs($0 - $1) <= 0.01 }) else {
        throw token.failure(
          "has \"components\" and a \"hex\" that are different colours",
          remedy: "Change both, or write the hex alone.")
      }
    }
    return CSSColor(hex.space, components: hex.components, alpha: min(alpha, hex.alpha))
  }
}
