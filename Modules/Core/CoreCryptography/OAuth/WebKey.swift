import Foundation
import Primitives

/// A public JSON Web Key (RFC 7517): RSA or P-256.
public struct WebKey: Codable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case type = "kty"
    case curve = "crv"
    case use
    case x
    case y
    case modulus = "n"
    case exponent = "e"
  }

  /// 2048 bits.
  private static let shortestModulus: Int = 256

  private let type: String
  private var use: String?
  private var curve: String?
  private var x: String?
  private var y: String?
  private var modulus: String?
  private var exponent: String?

  public init(_ key: PublicKey) {
    switch key {
    case .rsa(let modulus, let exponent):
      type = "RSA"
      self.modulus = modulus.base64URL
      self.exponent = exponent.base64URL
    case .p256(let x, let y):
      type = "EC"
      curve = "P-256"
      self.x = x.base64URL
      self.y = y.base64URL
    }
  }

  /// Nil unless it is a key for signatures, of the algorithm's type, and long enough.
  func publicKey(for algorithm: SignatureAlgorithm) -> PublicKey? {
    guard use == nil || use == "sig" else { return nil }
    switch algorithm.scheme {
    case .pkcs1, .pss:
      guard type == "RSA", bytes(modulus).count >= Self.shortestModulus else { return nil }
      return .rsa(modulus: bytes(modulus), exponent: bytes(exponent))
    case .ecdsa:
      guard type == "EC", curve == "P-256" else { return nil }
      return .p256(x: bytes(x), y: bytes(y))
    }
  }

  private func bytes(_ text: String?) -> Data {
    text.flatMap(Data.init(base64URL:)) ?? Data()
  }
}
