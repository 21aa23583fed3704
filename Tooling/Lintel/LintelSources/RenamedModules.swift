import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport
import LintelSyntax

/// The names that module maps and SwiftPM's `moduleAliases` give to listed modules, where modules.yaml does not say so.
package struct RenamedModules: Sendable {
  private var mapped: [String: Module] = [:]
  /// For each alias, the names that it stands for.
  private var aliases: [String: [String]] = [:]

  package init() {}

  init(in tree: SourceTree) throws {
    for (path, module) in tree.moduleMaps.sorted(on: \.path) {
      // A map may also wrap one of the platform's libraries, or come with a vendored framework.
      guard !path.contains(".framework/") else { continue }
      let files = tree.files(compiledBy: module)
      let hasSwift = files.contains { $0.language == .swift && !$0.scope.isTest }
      guard !hasSwift else { continue }
      let names = try ModuleMap.names(at: path, in: tree.index)
      for name in names where !PlatformModules.contains(name) {
        mapped[name] = module
      }
    }
    for path in tree.packageManifests {
      guard try tree.index.bytes(of: path).mentions("moduleAliases") else { continue }
      let outline = PackageOutline(try tree.index.buildText(of: path), file: path)
      for (name, alias) in outline.moduleAliases {
        aliases[alias, default: []].append(name)
      }
    }
  }

  /// The module of this repository that an import means, under its own name or another.
  package func target(
    of found: Import, by importer: Module, in manifest: Manifest
  ) -> Module? {
    let name = found.isHeader ? Module.importName(for: found.module) : found.module
    return manifest.module(importedAs: name, by: importer)
      ?? module(importedAs: name, by: importer.host, in: manifest)
  }

  private func module(
    importedAs name: String, by importer: Module, in manifest: Manifest
  ) -> Module? {
    if mapped.isEmpty, aliases.isEmpty { return nil }
    guard !importer.externals.contains(name) else { return nil }
    if let module = mapped[name] { return module }
    guard let originalNames = aliases[name] else { return nil }
    // An alias often stands for a remote module with the same name as a local one, so only a dependency can match.
    let dependencies = importer.dependencies + importer.testDependencies
    let listed = dependencies.lazy.map { manifest.modules[$0.module] }
    return listed.first { originalNames.contains($0.importName) }
  }
}
