/// The URL that names an OpenID provider. Providers and profiles disagree on a slash at its end, so that is ignored.
struct Issuer: Equatable {
  private static let discoveryPath: String = "/.well-known/openid-configuration"

  let url: String

  /// - Parameter text: The issuer, or the URL of its discovery document, which providers' consoles show more often.
  init(configured text: String) {
    self.init(text.hasSuffix(Self.discoveryPath) ? String(text.dropLast(Self.discoveryPath.count)) : text)
  }

  init(_ text: String) {
    url = text.hasSuffix("/") ? String(text.dropLast()) : text
  }

  var discoveryURL: String { url + Self.discoveryPath }
}
