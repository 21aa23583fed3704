/// What it takes to sign in as the demo customer.
public struct DemoSignIn: Codable, Sendable {
  enum CodingKeys: String, CodingKey {
    case username, password
    case totpSecret = "totp_secret"
  }

  public let username: String
  public let password: String
  /// In Base32.
  let totpSecret: String
}
