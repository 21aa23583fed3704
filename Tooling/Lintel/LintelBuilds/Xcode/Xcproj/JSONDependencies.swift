import LintelFiles
import LintelSupport

/// Finds what a target of a project.xcproj depends on, in the four places where the file can say so.
struct JSONDependencies: Sendable {
  private let project: String
  private let targets: JSONTargets
  private let tree: JSONFileTree
  private let index: FileIndex
  private let localPackages: Set<String>
  /// The URL of each remote package, by its identity.
  private var addresses: [String: String] = [:]
  /// The products of other projects, by the name of the target that links them.
  private var importedProducts: [String: [TargetReference]] = [:]

  init(
    of root: PropertyValue,
    at project: String,
    targets: JSONTargets,
    tree: JSONFileTree,
    in index: FileIndex
  ) throws {
    self.project = project
    self.targets = targets
    self.tree = tree
    self.index = index
    let remotePackages = try JSONProject.packageAddresses(in: root).map { try $0.requireText() }
    localPackages = remotePackages.isEmpty ? [] : index.localPackageIdentities
    for address in remotePackages { addresses[packageIdentity(of: address)] = address }
    for product in try root.list("imported-products") { try addImported(product) }
  }

  func references(
    of target: PropertyValue,
    named name: String,
    members: [JSONFileTree.Member]
  ) throws -> [TargetReference] {
    let declared = try target.list("dependencies").map(reference(ofDependency:))
    let products = try target.list("package-product-members").map(packageProduct(_:))
    let linked = members.filter { $0.phase == .linked }.compactMap {
      TargetReference(linking: $0.file.original, at: $0.value.location)
    }
    return declared + products + linked + importedProducts[name, default: []]
  }

  private mutating func addImported(_ product: PropertyValue) throws {
    let written = try product["name"]?.requireText() ?? product.requireText("path")
    let file = XcodePath(written: written, base: .builtProducts)
    let keys = try remoteKeys(of: product)
    for (phase, value) in try targets.memberships(of: product) where phase.kind == .linked {
      guard let reference = TargetReference(linking: file, remoteKeys: keys, at: value.location) else {
        continue
      }
      importedProducts[phase.target, default: []].append(reference)
    }
  }

  /// A dependency on a target of the same project may be only its name.
  private func reference(ofDependency dependency: PropertyValue) throws -> TargetReference {
    switch try dependency["kind"]?.requireText() ?? "localTarget" {
    case "localTarget":
      let name = try targets.name(in: dependency["target"] ?? dependency)
      let key = TargetKey.target(name, project: project)
      return TargetReference(keys: [key], location: dependency.location, isBuildOrderOnly: true)
    case "remoteTarget":
      let keys = try remoteKeys(of: dependency)
      return TargetReference(keys: keys, location: dependency.location, isBuildOrderOnly: true)
    case "package":
      return try packageProduct(dependency)
    case let kind:
      throw dependency.unknown("kind of dependency", kind)
    }
  }

  private func remoteKeys(of value: PropertyValue) throws -> [TargetKey] {
    let path = try tree.path(ofReference: value.require("project"))
    guard let other = path.flatMap(index.existing) else { return [] }
    let idAndName = [value["target-id"]?.text, try value.requireText("target")]
    return idAndName.compactMap { $0 }.map { .target($0, project: other) }
  }

  private func packageProduct(_ product: PropertyValue) throws -> TargetReference {
    let name = try product.require("product-name")
    let package = try product["package"]?.requireText()
    return TargetReference(
      packageProduct: try name.requireText(),
      from: package.flatMap { addresses[packageIdentity(of: $0)] },
      at: name.location,
      localPackages: localPackages)
  }
}
