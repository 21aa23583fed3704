import LintelFiles
import LintelSupport

/// Finds what an Xcode target depends on, in the three places where a project can say so.
struct XcodeDependencies {
  let project: XcodeProject
  let index: FileIndex
  let localPackages: Set<String>

  /// - Parameter testSettings: For a test, the settings that name its host.
  func references(
    of target: PropertyValue,
    phases: [PropertyValue],
    testSettings: BuildSettings?
  ) -> [TargetReference] {
    declaredDependencies(of: target)
      + linkedProducts(in: phases)
      + hosts(in: testSettings, at: target.location)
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
    let linkPhases = phases.filter { $0["isa"]?.equals("PBXFrameworksBuildPhase") == true }
    let ids = linkPhases.flatMap { $0["files"]?.elements ?? [] }
    return ids.compactMap { id in
      guard let buildFile = project.object(id) else { return nil }
      if let product = project.object(buildFile["productRef"]) {
        return packageProduct(product, at: id.location)
      }
      guard let file = project.object(buildFile["fileRef"]) else { return nil }
      guard let path = file["path"]?.text else { return nil }
      let name = TargetKey.name(ofBuiltFile: path)
      guard file["sourceTree"]?.equals("BUILT_PRODUCTS_DIR") == true else {
        return path.contains("DerivedData/")
          ? TargetReference(keys: [.builtFile(name)], location: id.location) : nil
      }
      let remote = project.object(file["remoteRef"]).map(keys(ofProxy:)) ?? []
      let keys = remote + [.builtFile(name)]
      return TargetReference(keys: keys, location: id.location, fallback: .listed(name))
    }
  }

  /// The app that a test runs in.
  private func hosts(
    in settings: BuildSettings?,
    at location: Location
  ) -> [TargetReference] {
    guard let settings else { return [] }
    let hostPath = settings.text(of: "TEST_HOST")
    let app = Path.components(of: hostPath).first { $0.hasSuffix(".app") }
    let tested = settings.text(of: "TEST_TARGET_NAME")
    let keys =
      (app.map { [TargetKey.builtFile(Path.stem(of: $0))] } ?? [])
      + (tested.isEmpty ? [] : [.target(tested, project: project.path)])
    guard !keys.isEmpty else { return [] }
    return [TargetReference(keys: keys, location: location, isImplied: true)]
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
    guard let written = product["productName"]?.text else { return nil }
    let name = written.hasPrefix("plugin:") ? String(written.dropFirst(7)) : written
    let package = project.object(product["package"])
    guard let address = package?["repositoryURL"]?.text else {
      return TargetReference(
        keys: [.anyProduct(name)],
        location: location,
        fallback: .listedProduct(name))
    }
    return TargetReference(
      remoteProduct: name,
      from: address,
      at: location,
      localPackages: localPackages)
  }
}
