import LintelFiles
import LintelSupport

/// Finds what a target of a project.pbxproj depends on: what it lists, and what it links.
struct XcodeDependencies {
  let project: XcodeProject
  let index: FileIndex
  let localPackages: Set<String>

  func references(of target: PropertyValue, phases: [PropertyValue]) -> [TargetReference] {
    declaredDependencies(of: target) + linkedProducts(in: phases)
  }

  private func declaredDependencies(of target: PropertyValue) -> [TargetReference] {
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

  /// The frameworks and libraries that it links, and that the same build makes.
  private func linkedProducts(in phases: [PropertyValue]) -> [TargetReference] {
    let linkPhases = phases.filter { BuildPhaseKind(ofObject: $0) == .linked }
    let ids = linkPhases.flatMap { $0["files"]?.elements ?? [] }
    return ids.compactMap { id in
      guard let buildFile = project.object(id) else { return nil }
      if let product = project.object(buildFile["productRef"]) {
        return packageProduct(product, at: id.location)
      }
      guard let file = project.object(buildFile["fileRef"]) else { return nil }
      let remoteKeys = project.object(file["remoteRef"]).map(keys(ofProxy:)) ?? []
      return TargetReference(linking: XcodePath(ofObject: file), remoteKeys: remoteKeys, at: id.location)
    }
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
