import Foundation

/// An opaque sRGB colour.
public struct Color: Hashable, Sendable {
  /// As `0xRRGGBB`.
  public let value: UInt32

  public init(_ value: UInt32) { self.value = value & 0xFF_FFFF }

  /// Such as `#1565c0`.
  public var hex: String { "#" + String(value | 0x100_0000, radix: 16).dropFirst() }

  /// Red, green and blue, each from 0 to 1.
  public var components: [Double] { [16, 8, 0].map { Double((value >> $0) & 0xFF) / 255 } }

  /// The WCAG 2 contrast ratio between the two colours, from 1 to 21.
  public func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    zip(components, [0.2126, 0.7152, 0.0722]).reduce(0) { sum, channel in
      let level = channel.0
      return sum + channel.1 * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
    }
  }
}
