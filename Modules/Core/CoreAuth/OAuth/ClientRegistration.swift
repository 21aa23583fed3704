/// How the app is registered at the identity provider.
public struct ClientRegistration: Sendable {
  public var clientID: String
  /// What the API needs. The app adds `openid` and `offline_access` itself.
  public var scopes: [String] = ["bank"]
  /// Further parameters of the authorization request, such as `audience`. They cannot replace the app's own.
  public var authorizationParameters: [String: String] = [:]

  public init(clientID: String = "bankapp") {
    self.clientID = clientID
  }

  /// The `scope` parameter.
  func scope(withOfflineAccess: Bool) -> String {
    var all = scopes
    if !all.contains("openid") { all.insert("openid", at: 0) }
    if withOfflineAccess, !all.contains("offline_access") { all.append("offline_access") }
    return all.joined(separator: " ")
  }

  /// The `prompt` parameter. A provider must ignore `offline_access` unless it has `consent` (OpenID Connect Core, §11).
  func prompt(withOfflineAccess: Bool) -> String? {
    let configured = authorizationParameters["prompt"]
    guard withOfflineAccess || scopes.contains("offline_access") else { return configured }
    let values = configured?.split(separator: " ") ?? []
    // It is an error to send `none` with any other value.
    if values.contains("consent") || values.contains("none") { return configured }
    return (values + ["consent"]).joined(separator: " ")
  }
}
