import LintelSupport

/// A product of a Swift package, with all that a build needs in order to depend on it.
struct PackageProduct {
  enum Origin: Equatable {
    case local(folder: String)
    /// The arguments of its `.package(…)`.
    case remote(arguments: String)
  }

  let name: String
  let package: String
  let origin: Origin
  /// Further arguments of `.product(…)`, such as its condition.
  var options: [String] = []
}

extension PackageProduct {
  /// The versions of a remote package that a project accepts.
  enum Requirement {
    case nextMajor(String)
    case nextMinor(String)
    case exact(String)
    case branch(String)
    case revision(String)
    case range(String, String)

    fileprivate var argument: String {
      switch self {
      case .nextMajor(let version): "from: " + version.swiftLiteral
      case .nextMinor(let version): ".upToNextMinor(from: \(version.swiftLiteral))"
      case .exact(let version): "exact: " + version.swiftLiteral
      case .branch(let name): "branch: " + name.swiftLiteral
      case .revision(let commit): "revision: " + commit.swiftLiteral
      case .range(let lowest, let limit): lowest.swiftLiteral + "..<" + limit.swiftLiteral
      }
    }
  }

  init(name: String, url: String, requirement: Requirement) {
    let arguments = "url: \(url.swiftLiteral), \(requirement.argument)"
    self.init(
      name: name,
      package: packageIdentity(of: url),
      origin: .remote(arguments: arguments)
    )
  }
}
