import LintelManifest
import LintelSupport

/// One thing that a package manifest and modules.yaml disagree about.
package struct Difference: Sendable {
  package let location: Location
  package let module: Module?
  package let target: String
  package let message: String
}

extension PackageSurvey {
  package func differences(from manifest: Manifest) -> [Difference] {
    let parts = targets.map { part(for: $0, in: manifest) }
    var differences: [Difference] = []
    for (target, part) in zip(targets, parts) {
      let file = Path.join(target.package, "Package.swift")
      guard let part else {
        let message = "\(file) has the target \(target.name), and modules.yaml has no such module there"
        differences.append(Difference(location: Location(file), module: nil, target: target.name, message: message))
        continue
      }
      let products = target.dependencies.map { $0.compactMap { parts[$0]?.module } }.filter { !$0.isEmpty }
      differences += compare(part, with: products, of: target.name, in: file, manifest)
    }
    // Modules outside every package, such as an Xcode app, have no manifest to agree with.
    let matched = Set(parts.compactMap { $0?.module })
    for module in manifest.modules where !matched.contains(module) {
      let holder = packageFolders.first { package in
        ["Sources", "Tests"].contains { Path.isInside(module.path, Path.join(package, $0)) }
      }
      guard let holder else { continue }
      let message = "modules.yaml has \(module.name), and \(Path.join(holder, "Package.swift")) has no such target"
      differences.append(Difference(location: module.location, module: module, target: module.name, message: message))
    }
    return differences
  }

  private func part(for target: Target, in manifest: Manifest) -> Part? {
    let module = manifest.modules.first { $0.targetName == target.name && $0.path == (target.folder ?? target.package) }
    if let module { return Part(module) }
    guard target.type == .test, let folder = target.folder else { return nil }
    return manifest.modules.first { $0.tests?.path == folder }.map { Part($0, isTestFolder: true) }
  }

  private func compare(_ part: Part, with products: [[Module]], of name: String, in file: String, _ manifest: Manifest)
    -> [Difference]
  {
    let module = part.module
    let own =
      part.isTestFolder ? module.testDependencies : module.dependencies + (part.isTest ? module.testDependencies : [])
    let listed = Set(own.map(\.module) + (part.isTestFolder ? [module.id] + module.dependencies.map(\.module) : []))
    let unlisted = products.filter { !$0.contains { listed.contains($0.id) } }.map { product in
      Difference(
        location: module.location, module: module, target: product[0].name,
        message: "\(name) depends on \(product[0].name) in \(file), but not in modules.yaml")
    }
    let unbuilt = own.filter { entry in !products.joined().contains { $0.id == entry.module } }.map { entry in
      let target = manifest.modules[entry.module].name
      return Difference(
        location: entry.location, module: module, target: target,
        message: "\(name) depends on \(target) in modules.yaml, but not in \(file)")
    }
    return unlisted + unbuilt
  }
}
