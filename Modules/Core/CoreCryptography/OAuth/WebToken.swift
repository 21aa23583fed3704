import Foundation
import Primitives

/// Signed JSON Web Tokens (RFC 7519).
public enum WebToken {
  public enum Failure: Error, Equatable {
    /// It is not a signed token, or its claims are not the expected ones.
    case malformed
    case unsupportedAlgorithm(String)
    case noKey(SignatureAlgorithm)
    case wrongSignature
  }

  private struct Header: Decodable {
    let alg: String
    /// The extensions that a reader must understand. None is implemented.
    let crit: [String]?
  }

  /// The claims of a token that one of the keys has signed. Every key that fits the algorithm is tried, so neither the
  /// token nor a key needs a `kid`.
  public static func claims<Claims: Decodable>(
    of token: String,
    as _: Claims.Type,
    keys: [WebKey],
    using cryptography: any Cryptography
  ) throws(Failure) -> Claims {
    let parts = token.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard parts.count == 3,
      let headerBytes = Data(base64URL: parts[0]),
      let claimBytes = Data(base64URL: parts[1]),
      let signature = Data(base64URL: parts[2]),
      let header = try? JSON.decode(Header.self, from: headerBytes),
      header.crit == nil
    else { throw .malformed }
    guard let algorithm = SignatureAlgorithm(rawValue: header.alg) else { throw .unsupportedAlgorithm(header.alg) }

    let candidates = keys.compactMap { $0.publicKey(for: algorithm) }
    guard !candidates.isEmpty else { throw .noKey(algorithm) }
    let message = "\(parts[0]).\(parts[1])".data
    let isSigned = candidates.contains { key in
      cryptography.isValidSignature(signature, of: message, by: key, algorithm: algorithm)
    }
    guard isSigned else { throw .wrongSignature }
    guard let claims = try? JSON.decode(Claims.self, from: claimBytes) else { throw .malformed }
    return claims
  }
}
