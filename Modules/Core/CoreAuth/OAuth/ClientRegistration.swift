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
}
