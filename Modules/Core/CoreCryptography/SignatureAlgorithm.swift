/// How a token is signed, by its name in RFC 7518. `none` and the algorithms with a shared secret are left out on
/// purpose, since anyone could make such a token.
public enum SignatureAlgorithm: String, CaseIterable, Sendable {
  case rs256 = "RS256"
  case rs384 = "RS384"
  case rs512 = "RS512"
  case ps256 = "PS256"
  case ps384 = "PS384"
  case ps512 = "PS512"
  case es256 = "ES256"

  public enum Scheme: Sendable {
    /// RSASSA-PKCS1-v1_5.
    case pkcs1
    /// RSASSA-PSS with MGF1, and a salt as long as the hash.
    case pss
    /// ECDSA on P-256. A signature is r and s, 32 bytes each.
    case ecdsa
  }

  public enum Hash: Sendable {
    case sha256, sha384, sha512
  }

  public var scheme: Scheme {
    switch self {
    case .rs256, .rs384, .rs512: .pkcs1
    case .ps256, .ps384, .ps512: .pss
    case .es256: .ecdsa
    }
  }

  public var hash: Hash {
    switch self {
    case .rs256, .ps256, .es256: .sha256
    case .rs384, .ps384: .sha384
    case .rs512, .ps512: .sha512
    }
  }
}
