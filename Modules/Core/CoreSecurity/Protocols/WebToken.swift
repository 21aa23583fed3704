import Foundation
import SharedKernel

/// Signed JSON Web Tokens (RFC 7519).
public enum WebToken {
  private struct Header: Codable {
    let alg: String
  }

  public static func sign(_ claims: some Encodable, with key: SigningKey) throws(CryptoFailure) -> String {
    let signed = JSON.encode(Header(alg: "ES256")).base64URL + "." + JSON.encode(claims).base64URL
    return signed + "." + (try key.sign(signed.data)).base64URL
  }

  /// The claims, if one of the keys signed them.
  public static func verify<Claims: Decodable>(_ token: String, as _: Claims.Type, keys: [WebKey]) -> Claims? {
    let parts = token.split(separator: ".", omittingEmptySubsequences: false)
    let decoded = parts.compactMap { Data(base64URL: String($0)) }
    guard parts.count == 3, decoded.count == 3, let header = try? JSON.decode(Header.self, from: decoded[0]),
      keys.contains(where: { $0.verifies(decoded[2], of: "\(parts[0]).\(parts[1])".data, algorithm: header.alg) })
    else { return nil }
    return try? JSON.decode(Claims.self, from: decoded[1])
  }
}
