import Foundation
import Primitives

/// Signed JSON Web Tokens (RFC 7519).
public enum WebToken {
  private struct Header: Decodable {
    let alg: String
  }

  /// The token's claims, or nil unless one of the keys signed them.
  public static func verify<Claims: Decodable>(
    _ token: String,
    as _: Claims.Type,
    keys: [WebKey],
    using cryptography: any Cryptography
  ) -> Claims? {
    let parts = token.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    guard parts.count == 3,
      let headerBytes = Data(base64URL: parts[0]),
      let claimBytes = Data(base64URL: parts[1]),
      let signature = Data(base64URL: parts[2]),
      let header = try? JSON.decode(Header.self, from: headerBytes)
    else { return nil }

    let message = "\(parts[0]).\(parts[1])".data
    let candidates = keys.compactMap { $0.publicKey(for: header.alg) }
    let isSigned = candidates.contains { key in
      cryptography.isValidSignature(signature, of: message, by: key)
    }
    guard isSigned else { return nil }
    return try? JSON.decode(Claims.self, from: claimBytes)
  }
}
