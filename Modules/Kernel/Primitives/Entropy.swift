import Foundation

/// A source of random bytes. A simulation injects a seeded one.
public protocol Entropy: Sendable {
  func bytes(_ count: Int) -> Data
}

/// The operating system's cryptographic generator.
public struct SystemEntropy: Entropy {
  public init() {}

  public func bytes(_ count: Int) -> Data {
    var generator = SystemRandomNumberGenerator()
    return generator.bytes(count)
  }
}

extension Entropy {
  /// A version 4 UUID in lower case.
  public func uuid() -> String {
    var raw = [UInt8](bytes(16))
    raw[6] = raw[6] & 0x0F | 0x40
    raw[8] = raw[8] & 0x3F | 0x80
    let groups = [0..<4, 4..<6, 6..<8, 8..<10, 10..<16]
    return groups.map { Data(raw[$0]).hex }.joined(separator: "-")
  }

  /// 256 bits that can stand in a URL.
  public func token() -> String { bytes(32).base64URL }

  /// From 0 up to, but not including, 1.
  public func fraction() -> Double {
    bytes(4).reduce(0) { ($0 + Double($1)) / 256 }
  }
}

extension RandomNumberGenerator {
  public mutating func bytes(_ count: Int) -> Data {
    let words = (0..<(count + 7) / 8).map { _ in next() }
    return words.withUnsafeBytes { Data($0.prefix(count)) }
  }
}
