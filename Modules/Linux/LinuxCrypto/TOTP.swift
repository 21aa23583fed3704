import Foundation
import Primitives

/// Time-based one-time codes (RFC 6238), with steps of 30 seconds.
public struct TOTP: SelfRedacting, Sendable {
  private let secret: Data
  private let algorithm: KeyedHash.Algorithm
  private let digits: Int

  public init?(base32 text: String, algorithm: KeyedHash.Algorithm = .sha1, digits: Int = 6) {
    guard let secret = Base32.decode(text), !secret.isEmpty else { return nil }
    self.secret = secret
    self.algorithm = algorithm
    self.digits = digits
  }

  public static func step(at instant: Date) -> Int64 {
    Int64(instant.timeIntervalSince1970 / 30)
  }

  public func code(step: Int64) -> String {
    let counter = withUnsafeBytes(of: step.bigEndian) { Data($0) }
    let mac = KeyedHash(key: secret, algorithm: algorithm).code(for: counter)
    // Dynamic truncation (RFC 4226): the last four bits say where 31 bits are read.
    let offset = Int((mac.last ?? 0) & 0x0F)
    let word = mac.dropFirst(offset).prefix(4).reduce(0) { $0 << 8 | Int($1) }
    let number = word & 0x7FFF_FFFF
    let padded = String(repeating: "0", count: digits) + String(number)
    return String(padded.suffix(digits))
  }
}
