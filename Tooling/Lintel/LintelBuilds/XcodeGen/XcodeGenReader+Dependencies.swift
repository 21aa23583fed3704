import LintelFiles
import LintelManifest
import LintelSupport

extension XcodeGenReader {
  func references(
    for dependency: SpecValue,
    in root: SpecValue,
    project: String
  ) -> [TargetReference] {
    let location = dependency.location
    let isImplied = dependency["link"]?.flag == false
    if let name = dependency["target"]?.text {
      let parts = name.split(separator: "/", maxSplits: 1).map(String.init)
      var keys = [TargetKey.target(name, project: project)]
      // A target of another project is written `Project/Target`.
      let otherProject = parts.count == 2 ? root["projectReferences"]?[parts[0]] : nil
      if let path = projectPath(of: otherProject) {
        keys.append(.target(parts[1], project: path))
      }
      return [
        TargetReference(
          keys: keys,
          location: location,
          fallback: .listed(parts.last ?? name),
          isImplied: isImplied,
          isBuildOrderOnly: isImplied)
      ]
    }
    if let package = dependency["package"]?.text {
      let products = dependency.texts("product") + dependency.texts("products")
      let declared = root["packages"]?[package]
      return (products.isEmpty ? [package] : products).map { product in
        if let address = (declared?["url"] ?? declared?["github"])?.text {
          return TargetReference(
            remoteProduct: product,
            from: address,
            at: location,
            localPackages: localPackages)
        }
        var keys = [TargetKey.anyProduct(product)]
        if let path = projectPath(of: declared) {
          keys.insert(.product(product, package: path), at: 0)
        }
        return TargetReference(
          keys: keys, location: location, fallback: .listedProduct(product))
      }
    }
    let binary = dependency["framework"] ?? dependency["carthage"]
    guard let file = binary?.text else { return [] }
    let name = TargetKey.name(ofBuiltFile: file)
    let isBuiltHere = dependency["implicit"]?.flag == true
    return [
      TargetReference(
        keys: isBuiltHere ? [.builtFile(name)] : [], location: location,
        fallback: isBuiltHere ? .listed(name) : .external(name))
    ]
  }

  private func projectPath(of reference: SpecValue?) -> String? {
    reference?["path"].flatMap { index.path($0.text ?? "", from: $0.folder) }
  }

  /// A referenced project is often generated too, and then the spec beside it is what the repository holds.
  func source(ofReferenced reference: SpecValue) -> BuildSource? {
    guard let project = projectPath(of: reference) else { return nil }
    let specPath = Path.join(Path.parent(of: project), "project.yml")
    if let spec = index.existing(specPath) {
      return BuildSource(system: .xcodegen, path: spec)
    }
    return index.existing(project).map { BuildSource(system: .xcode, path: $0) }
  }
}
