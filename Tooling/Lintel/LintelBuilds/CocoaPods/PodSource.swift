import LintelManifest
import LintelSupport

/// Where CocoaPods gets a pod from, as Podfile.lock says.
package enum PodSource: Sendable {
  /// The public repository of specs.
  case trunk
  /// Another repository of specs, such as a company's own.
  case specRepository(address: String)
  /// A version control system, such as git. The revision is a commit, or else a tag or a branch.
  case checkout(system: String, address: String, revision: String?)
  case archive(address: String)
  /// A podspec at a URL or in a file. The lock file does not say where that podspec gets its code.
  case podspec(address: String)
  /// A folder or a podspec, from the Podfile's folder.
  case path(String)

  private static let versionControlSystems: [String] = ["git", "hg", "svn", "bzr"]
  private static let revisionKeys: [String] = [":commit", ":revision", ":tag", ":branch"]
  private static let publicRepositories: [String] = ["cdn.cocoapods.org", "github.com/cocoapods/specs"]

  /// - Parameter repository: A key of `SPEC REPOS`, or nil for a lock file that has none.
  init(specRepository repository: String?) {
    let address = repository?.asciiLowercased ?? "trunk"
    let name = RepositoryAddress(address)?.name ?? Path.components(of: address).last ?? ""
    let isPublic = address == "trunk" || address == "master" || Self.publicRepositories.contains(name)
    self = isPublic ? .trunk : .specRepository(address: repository ?? "")
  }

  /// - Parameter options: The pod's entry under `CHECKOUT OPTIONS` or `EXTERNAL SOURCES`.
  init?(options: Node?) {
    let value = { (key: String) in options?[key]?.spelling }
    let system = Self.versionControlSystems.first { value(":" + $0) != nil }
    if let address = value(":podspec") {
      self = .podspec(address: address)
    } else if let path = value(":path") {
      self = .path(path)
    } else if let system, let address = value(":" + system) {
      let revision = Self.revisionKeys.compactMap(value).first
      self = .checkout(system: system, address: address, revision: revision)
    } else if let address = value(":http") {
      self = .archive(address: address)
    } else {
      return nil
    }
  }

  package var path: String? {
    if case .path(let path) = self { path } else { nil }
  }
}
