/// An opaque sRGB colour.
public struct Color: Hashable, Sendable {
  /// As `0xRRGGBB`.
  public let value: UInt32

  public init(_ value: UInt32) { self.value = value & 0xFF_FFFF }

  /// Such as `#1565c0`.
  public var hex: String {
    "#" + String(value | 0x100_0000, radix: 16).dropFirst()
  }

  /// Red, green and blue, each from 0 to 1.
  public var components: [Double] {
    [16, 8, 0].map { Double((value >> $0) & 0xFF) / 255 }
  }
}
