import CoreCryptography
import Foundation
import Primitives

extension WebToken {
  public static func sign(_ claims: some Encodable, with key: SigningKey) throws(CryptoFailure) -> String {
    guard let payload = try? JSON.encode(claims) else { throw CryptoFailure() }
    return try sign(payload: payload, with: key)
  }

  /// - Parameter payload: The claims, as JSON.
  public static func sign(payload: Data, with key: SigningKey) throws(CryptoFailure) -> String {
    let header = #"{"alg":"ES256"}"#.data
    let message = header.base64URL + "." + payload.base64URL
    let signature = try key.sign(message.data)
    return message + "." + signature.base64URL
  }
}
