import Foundation

/// A key that checks signatures. Each number is unsigned and big-endian.
public enum PublicKey: Equatable, Sendable {
  case rsa(modulus: Data, exponent: Data)
  case p256(x: Data, y: Data)
}
