/// Why a link leads nowhere.
public enum LinkError: Error, Equatable, CustomStringConvertible {
  case malformed(String)
  case unsupportedVersion(String)
  case noSuchScreen(String)

  public var description: String {
    switch self {
    case .malformed(let link): "'\(link)' is not a link of this app. Write it like \(DeepLink.prefix)accounts."
    case .unsupportedVersion(let version): "this app reads links of version v1, not '\(version)'."
    case .noSuchScreen(let link): "no screen has the link \(link). 'bankapp routes' lists them."
    }
  }
}
