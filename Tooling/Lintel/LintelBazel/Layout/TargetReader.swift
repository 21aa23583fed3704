import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// Works out the targets of each module, and refuses a module that the export would build wrongly.
struct TargetReader: Sendable {
  private let manifest: Manifest
  private let tree: SourceTree
  private let deletedPaths: [String]
  let settingsReader: SettingsReader

  init(_ manifest: Manifest, tree: SourceTree, deletedPaths: [String]) throws {
    self.manifest = manifest
    self.tree = tree
    self.deletedPaths = deletedPaths
    settingsReader = try SettingsReader(manifest, tree: tree)
  }

  func targets(of module: Module) throws -> [ExportedTarget] {
    guard module.isExported else { return [] }
    let foreignTypes: [ModuleType: String] = [.plugin: "a SwiftPM plugin", .macro: "a macro", .binary: "a binary"]
    if let description = foreignTypes[module.type] { throw module.notExportable(because: "it is \(description)") }
    let own = try target(for: SourceScope(module), in: folder(of: module))
    guard module.type == .system || !own.sources.isEmpty else {
      throw module.notExportable(because: "it has no Swift file, and only Swift is exported")
    }
    let tests = try module.tests.map { try target(for: SourceScope(module, isTestFolder: true), in: $0.path) }
    return [own] + (tests.map { $0.sources.isEmpty ? [] : [$0] } ?? [])
  }

  /// A module that has only some files of its folder is placed as near to them as it can be.
  private func folder(of module: Module) -> String {
    guard let sources = module.sources, !sources.isEmpty, module.packaging?.resources.isEmpty != false else {
      return module.path
    }
    return Path.commonFolder(
      of: sources.map { tree.index.kind(at: $0.path) == .folder ? $0.path : Path.parent(of: $0.path) })
  }

  private func target(for scope: SourceScope, in package: String) throws -> ExportedTarget {
    let module = scope.module
    let settings = try settingsReader.settings(of: scope)
    if let phrase = settings.unsupported.first { throw module.notExportable(because: "it uses \(phrase)") }
    let resources = (settings.processedResources + settings.copiedResources).compactMap {
      Path.normalized(Path.join(settings.folder ?? module.path, $0))
    }
    let files = tree.files[module.id].filter { file in
      file.scope.isTestFolder == scope.isTestFolder
        && !(deletedPaths + resources).contains { Path.isInside(file.path, $0) }
    }
    if let other = files.first(where: { $0.language != .swift && !$0.path.hasSuffix(".h") }) {
      throw module.notExportable(because: "\(other.path) is Objective-C")
    }
    let sources = files.filter { $0.language == .swift }.map(\.path).sorted()
    let imports = try sources.flatMap { SourceText(bytes: try tree.index.bytes(of: $0)).swiftImports }
    let resolved = imports.map { (name: $0.module, target: tree.renamed.target(of: $0, by: module, in: manifest)) }
    let listed = (module.dependencies + (scope.isTest ? module.testDependencies : [])).map {
      manifest.modules[$0.module]
    }
    let imported = module.listsDependencies ? [] : resolved.compactMap(\.target)
    let dependencies = (scope.isTestFolder ? [module] : []) + (listed + imported).filter { $0 !== module }
    return ExportedTarget(
      scope: scope, package: package, sources: sources,
      outsideImports: resolved.filter { $0.target == nil }.map(\.name).unique(), dependencies: dependencies.unique(),
      settings: settings, resourcePaths: resources)
  }
}
