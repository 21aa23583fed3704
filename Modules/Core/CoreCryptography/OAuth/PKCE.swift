import Primitives

/// Proof Key for Code Exchange (RFC 7636), with S256.
public enum PKCE {
  public static func challenge(for verifier: Secret, using cryptography: any Cryptography) -> String {
    cryptography.sha256(verifier.exposed.data).base64URL
  }
}
