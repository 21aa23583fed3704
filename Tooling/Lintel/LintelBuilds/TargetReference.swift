import LintelSupport

/// How one target refers to another.
enum TargetKey: Hashable, Sendable {
  /// By its name or its id in a project, or in a Bazel package.
  case target(String, project: String)
  /// By a product of the package in a folder.
  case product(String, package: String)
  /// By a product of a package whose folder has this name, in small letters.
  case productOfIdentity(String, identity: String)
  /// By a product of whichever package has one of that name.
  case anyProduct(String)
  /// By the name of the framework or library that it builds, without its ending.
  case builtFile(String)
  case pod(String)
}

/// One entry of a target's list of dependencies, as its build file has it.
struct TargetReference: Sendable {
  /// What to do when no key leads to a target.
  enum Fallback: Sendable {
    case ignore
    /// It is from outside the repository.
    case external(String)
    /// It may be a module that modules.yaml lists under this name.
    case listed(String)
    /// It is a product of a package whose modules modules.yaml may list, under this name or under others.
    case listedProduct(String)
  }

  /// The first that leads to a target decides.
  let keys: [TargetKey]
  let location: Location
  var fallback: Fallback = .ignore
  var isImplied: Bool = false
  /// The names under which it imports targets that have others.
  var aliases: [String: String] = [:]
}

extension TargetKey {
  /// `Core` for `Core.framework` and for `libCore.a`.
  static func name(ofBuiltFile path: String) -> String {
    let stem = Path.stem(of: path)
    return stem.hasPrefix("lib") && !path.hasSuffix("framework") ? String(stem.dropFirst(3)) : stem
  }
}

extension TargetReference {
  /// A product of a remote package. A local package whose folder has the same name overrides it.
  init(remoteProduct name: String, from address: String, at location: Location, localPackages: Set<String>) {
    let identity = packageIdentity(of: address)
    self.init(
      keys: [.productOfIdentity(name, identity: identity)], location: location,
      fallback: localPackages.contains(identity) ? .listedProduct(name) : .external(name))
  }
}
