/// The URL that names an OpenID provider. Providers and profiles disagree on a slash at its end, so that is ignored.
struct Issuer: Equatable {
  private static let discoveryPath: String = "/.well-known/openid-configuration"

  let url: String

  /// - Parameter text: The issuer, or the URL of its discovery document, which providers' consoles show more often.
  init(configured text: String) {
    let isDiscoveryURL = text.hasSuffix(Self.discoveryPath)
    let suffixLength = isDiscoveryURL ? Self.discoveryPath.count : 0
    self.init(String(text.dropLast(suffixLength)))
  }

  init(_ text: String) {
    url = text.hasSuffix("/") ? String(text.dropLast()) : text
  }

  var discoveryURL: String { url + Self.discoveryPath }
}
