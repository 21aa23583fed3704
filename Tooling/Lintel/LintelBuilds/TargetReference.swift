import LintelSupport

/// How one target refers to another.
enum TargetKey: Hashable, Sendable {
  /// By its name or its id in a project, or in a Bazel package.
  case target(String, project: String)
  /// By a product of the package in a folder.
  case product(String, package: String)
  /// By a product of a package whose folder has this name, in lowercase.
  case productOfIdentity(String, identity: String)
  /// By a product of whichever package has one of that name.
  case anyProduct(String)
  /// By the name of the framework or library that it builds, without its file extension.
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

  /// The keys are tried in order, and the first that matches a target is used.
  let keys: [TargetKey]
  let location: Location
  var fallback: Fallback = .ignore
  /// Whether the dependency follows from something else, such as a test's host, so that no import needs to use it.
  var isImplied: Bool = false
  /// Whether it only has the other target built first, and does not link it.
  var isBuildOrderOnly: Bool = false
  /// SwiftPM's module aliases: the name that each renamed module is imported by.
  var aliases: [String: String] = [:]
}

extension TargetKey {
  /// `Core` for `Core.framework` and for `libCore.a`.
  static func name(ofBuiltFile path: String) -> String {
    let stem = Path.stem(of: path)
    let hasLibraryPrefix = stem.hasPrefix("lib") && !path.hasSuffix("framework")
    return hasLibraryPrefix ? String(stem.dropFirst(3)) : stem
  }
}

extension TargetReference {
  /// A product of a remote package. A local package whose folder has the same name overrides it.
  init(
    remoteProduct name: String,
    from address: String,
    at location: Location,
    localPackages: Set<String>
  ) {
    let identity = packageIdentity(of: address)
    let isOverridden = localPackages.contains(identity)
    self.init(
      keys: [.productOfIdentity(name, identity: identity)], location: location,
      fallback: isOverridden ? .listedProduct(name) : .external(name))
  }
}
