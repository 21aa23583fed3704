import Foundation

/// An opaque sRGB colour.
public struct Color: Hashable, Sendable {
  /// As `0xRRGGBB`.
  public let value: UInt32

  public init(_ value: UInt32) { self.value = value & 0xFF_FFFF }

  /// The WCAG 2 contrast ratio between the two colours, from 1 to 21.
  public func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    zip([16, 8, 0] as [UInt32], [0.2126, 0.7152, 0.0722]).reduce(0) { sum, channel in
      let level = Double((value >> channel.0) & 0xFF) / 255
      return sum + channel.1 * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
    }
  }
}
