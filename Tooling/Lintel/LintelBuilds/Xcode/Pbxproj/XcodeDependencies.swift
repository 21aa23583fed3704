import LintelFiles
import LintelSupport

/// Finds what a target of a project.pbxproj depends on: what it lists, and what it links.
struct XcodeDependencies {
  let project: XcodeProject
  let index: FileIndex
  let localPackages: Set<String>

  /// The targets and the package products that a target lists.
  func listed(in target: PropertyValue) -> [TargetReference] {
    let targetIDs = target["dependencies"]?.elements ?? []
    let targets = targetIDs.compactMap { id -> TargetReference? in
      guard let dependency = project.object(id) else { return nil }
      if let product = project.object(dependency["productRef"]) {
        return packageProduct(product, at: id.location)
      }
      if let own = dependency["target"]?.text {
        let key = TargetKey.target(own, project: project.path)
        return TargetReference(keys: [key], location: id.location, isBuildOrderOnly: true)
      }
      return project.object(dependency["targetProxy"]).map {
        TargetReference(keys: keys(ofProxy: $0), location: id.location, isBuildOrderOnly: true)
      }
    }
    let productIDs = target["packageProductDependencies"]?.elements ?? []
    let products = productIDs.compactMap { id in
      project.object(id).flatMap { packageProduct($0, at: id.location) }
    }
    return targets + products
  }

  /// The package product that a member of a build phase stands for, if it is one.
  func product(
    in buildFile: PropertyValue,
    at location: Location
  ) -> TargetReference? {
    project.object(buildFile["productRef"]).flatMap { packageProduct($0, at: location) }
  }

  /// A framework or library that a target links, if the same build makes it.
  func linked(
    _ file: XcodeFile,
    reference: PropertyValue,
    at location: Location
  ) -> TargetReference? {
    let remoteKeys = project.object(reference["remoteRef"]).map(keys(ofProxy:)) ?? []
    return TargetReference(linking: file.original, remoteKeys: remoteKeys, at: location)
  }

  private func keys(ofProxy proxy: PropertyValue) -> [TargetKey] {
    let portal = project.object(proxy["containerPortal"])
    let isThisProject = portal?.index == project.root.index
    let path =
      isThisProject
      ? project.path
      : portal.flatMap(project.path).flatMap(index.existing)
    guard let path else { return [] }
    let idAndName = [proxy["remoteGlobalIDString"], proxy["remoteInfo"]]
    return idAndName.compactMap { $0?.text }.map { .target($0, project: path) }
  }

  private func packageProduct(
    _ product: PropertyValue,
    at location: Location
  ) -> TargetReference? {
    guard let name = product["productName"]?.text else { return nil }
    return TargetReference(
      packageProduct: name,
      from: project.object(product["package"])?["repositoryURL"]?.text,
      at: location,
      localPackages: localPackages)
  }
}
