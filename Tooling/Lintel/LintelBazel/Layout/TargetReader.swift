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
    let unsupportedTypes: [ModuleType: String] = [
      .plugin: "a SwiftPM plugin", .macro: "a macro", .binary: "a binary",
    ]
    if let description = unsupportedTypes[module.type] {
      throw module.notExportable(because: "it is \(description)")
    }
    let own = try target(for: SourceScope(module), in: folder(of: module))
    guard module.type == .system || !own.sources.isEmpty else {
      throw module.notExportable(because: "it has no Swift file, and only Swift is exported")
    }
    guard let testFolder = module.tests?.path else { return [own] }
    let testScope = SourceScope(module, isTestFolder: true)
    let tests = try target(for: testScope, in: testFolder)
    return tests.sources.isEmpty ? [own] : [own, tests]
  }

  /// The folder for a module's BUILD file. If the module lists its sources, that is the deepest folder that holds them.
  private func folder(of module: Module) -> String {
    guard let sources = module.sources, !sources.isEmpty else { return module.path }
    let hasResources = module.packaging?.resources.isEmpty == false
    guard !hasResources else { return module.path }
    let folders = sources.map(\.path).map { path in
      tree.index.kind(at: path) == .folder ? path : Path.parent(of: path)
    }
    return Path.commonFolder(of: folders)
  }

  private func target(
    for scope: SourceScope, in package: String
  ) throws -> ExportedTarget {
    let module = scope.module
    let settings = try settingsReader.settings(of: scope)
    if let phrase = settings.unsupported.first {
      throw module.notExportable(because: "it uses \(phrase)")
    }
    let declaredResources = settings.processedResources + settings.copiedResources
    let resources = declaredResources.compactMap {
      Path.normalized(Path.join(settings.folder ?? module.path, $0))
    }
    let sources = try swiftFiles(of: scope, outside: deletedPaths + resources)
    let imports = try sources.flatMap { path in
      SourceText(bytes: try tree.index.bytes(of: path)).swiftImports
    }
    let resolved = imports.map {
      (name: $0.module, target: tree.renamed.target(of: $0, by: module, in: manifest))
    }
    return ExportedTarget(
      scope: scope,
      package: package,
      sources: sources,
      outsideImports: resolved.filter { $0.target == nil }.map(\.name).unique(),
      dependencies: dependencies(of: scope, importing: resolved.compactMap(\.target)),
      settings: settings,
      resourcePaths: resources)
  }

  /// The sorted paths of a target's Swift files. It throws if the target has Objective-C too.
  private func swiftFiles(
    of scope: SourceScope, outside omitted: [String]
  ) throws -> [String] {
    let files = tree.files(compiledBy: scope.module).filter { file in
      file.scope.isTestFolder == scope.isTestFolder
        && !omitted.contains { Path.isInside(file.path, $0) }
    }
    let other = files.first { $0.language != .swift && !$0.path.hasSuffix(".h") }
    if let other {
      throw scope.module.notExportable(because: "\(other.path) is Objective-C")
    }
    return files.filter { $0.language == .swift }.map(\.path).sorted()
  }

  private func dependencies(
    of scope: SourceScope, importing imported: [Module]
  ) -> [Module] {
    let module = scope.module
    let entries = module.dependencies + (scope.isTest ? module.testDependencies : [])
    var needed = entries.map { manifest.modules[$0.module] }
    if !module.listsDependencies { needed += imported }
    let moduleUnderTest = scope.isTestFolder ? [module] : []
    return (moduleUnderTest + needed.filter { $0 !== module }).unique()
  }
}
