import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// The names that module maps and SwiftPM's `moduleAliases` give to listed modules, where modules.yaml does not say so.
package struct RenamedModules: Sendable {
  private var mapped: [String: Module] = [:]
  /// For each alias, the names that it stands for.
  private var aliases: [String: [String]] = [:]

  package init() {}

  init(in tree: SourceTree) throws {
    for (path, module) in tree.moduleMaps.sorted(on: \.path) {
      // A map may also wrap one of the platform's libraries, or come with a vendored framework.
      guard !path.contains(".framework/"),
        !tree.files[module.id].contains(where: { $0.language == .swift && !$0.scope.isTest })
      else { continue }
      for name in try ModuleMap.names(at: path, in: tree.index) where !PlatformModules.contains(name) {
        mapped[name] = module
      }
    }
    for path in tree.packageManifests {
      guard try tree.index.bytes(of: path).mentions("moduleAliases") else { continue }
      let outline = PackageOutline(try tree.index.buildText(of: path), file: path)
      for (name, alias) in outline.moduleAliases { aliases[alias, default: []].append(name) }
    }
  }

  func module(importedAs name: String, by importer: Module, in manifest: Manifest) -> Module? {
    if mapped.isEmpty, aliases.isEmpty { return nil }
    guard !importer.externals.contains(name) else { return nil }
    // An alias is often for a remote module that has a local one's name, so only a dependency can be meant.
    let listed = (importer.dependencies + importer.testDependencies).lazy.map { manifest.modules[$0.module] }
    return mapped[name] ?? aliases[name].flatMap { names in listed.first { names.contains($0.importName) } }
  }
}
