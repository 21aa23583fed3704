import LintelFiles
import LintelManifest
import LintelSupport

extension XcodeGenReader {
  func references(for dependency: SpecValue, in root: SpecValue, project: String) -> [TargetReference] {
    let location = dependency.location
    let isImplied = dependency["link"]?.flag == false
    if let name = dependency["target"]?.text {
      let parts = name.split(separator: "/", maxSplits: 1).map(String.init)
      let other = parts.count == 2 ? projectPath(of: root["projectReferences"]?[parts[0]]) : nil
      let keys = [TargetKey.target(name, project: project)] + (other.map { [.target(parts[1], project: $0)] } ?? [])
      return [
        TargetReference(
          keys: keys, location: location, fallback: .listed(parts.last ?? name), isImplied: isImplied)
      ]
    }
    if let package = dependency["package"]?.text {
      let products = dependency.texts("product") + dependency.texts("products")
      let declared = root["packages"]?[package]
      return (products.isEmpty ? [package] : products).map { product in
        if let address = (declared?["url"] ?? declared?["github"])?.text {
          return TargetReference(remoteProduct: product, from: address, at: location, localPackages: localPackages)
        }
        let keys = projectPath(of: declared).map { [TargetKey.product(product, package: $0)] } ?? []
        return TargetReference(
          keys: keys + [.anyProduct(product)], location: location, fallback: .listedProduct(product))
      }
    }
    guard let file = (dependency["framework"] ?? dependency["carthage"])?.text else { return [] }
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
    if let spec = index.existing(Path.join(Path.parent(of: project), "project.yml")) {
      return BuildSource(system: .xcodegen, path: spec)
    }
    return index.existing(project).map { BuildSource(system: .xcode, path: $0) }
  }
}
