import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The module that files move to. It need not exist yet.
package struct MoveDestination: Sendable {
  package let name: String
  package let importName: String
  /// Nil for a new module.
  package let module: Module?
  /// The folder that its sources are in.
  package let folder: String
  /// What the policy is asked about: the module itself, or one like it from a manifest that declares it.
  private let standIn: Module

  package init(_ module: Module, in index: SymbolIndex) {
    name = module.name
    importName = module.importName
    self.module = module
    folder = index.sourceFolder(of: module)
    standIn = module
  }

  /// - Parameter standIn: A module of the same kind, from a copy of the manifest to which it has been added.
  package init(new name: String, like standIn: Module) {
    self.name = name
    importName = name
    module = nil
    folder = Path.join(Path.parent(of: standIn.path), name)
    self.standIn = standIn
  }

  package var kind: Kind { standIn.kind }
  var unit: CompilationUnit? { module.map { CompilationUnit($0) } }

  /// Whether the policy lets a part depend on it.
  func isOpen(to scope: SourceScope) -> Bool {
    scope.ban(on: standIn) == nil
      && (scope.isTest || scope.module === standIn || !scope.module.neverDependsOn.match(standIn))
  }

  /// Whether the policy lets the file depend on a module once it is here.
  func mayImport(_ target: Module, in file: OutlinedFile) -> Bool {
    SourceScope(standIn, layer: layer(for: file)).ban(on: target) == nil && !standIn.neverDependsOn.match(target)
  }

  func mayImport(framework: String, in file: OutlinedFile) -> Bool {
    SourceScope(standIn, layer: layer(for: file)).ban(onFramework: framework) == nil
  }

  func allowsImports(of file: OutlinedFile) -> Bool {
    file.imports.allSatisfy { found in
      found.target.map { mayImport($0, in: file) } ?? mayImport(framework: found.written.module, in: file)
    }
  }

  /// A file stays in a layer of the same name, if this kind has one.
  func layer(for file: OutlinedFile) -> Layer? { kind.layers.first { $0.name == file.scope.layer?.name } }

  /// The file's path here. It stays in a folder of the same name, such as `Models`, if this module has one.
  func path(for file: OutlinedFile, in index: SymbolIndex) -> String {
    let name = Path.name(of: file.path)
    if let layer = layer(for: file) { return Path.join(Path.join(module?.path ?? folder, layer.path), name) }
    let alike = Path.join(folder, Path.name(of: Path.parent(of: file.path)))
    let hasAlike = unit.map(index.files)?.contains { Path.parent(of: $0.path) == alike && $0.scope.layer == nil }
    return Path.join(hasAlike == true ? alike : folder, name)
  }
}

extension SymbolIndex {
  /// The folder in which a new file becomes one of the module's sources.
  fileprivate func sourceFolder(of module: Module) -> String {
    let paths = tree.files[module.id].filter { !$0.scope.isTestFolder }.map(\.path)
    let folders = module.sources?.map(\.path).filter { !paths.contains($0) } ?? [module.path]
    let top = folders.first ?? Path.commonFolder(of: paths.map(Path.parent))
    // Where `path` names the folder of a package, the sources are further down.
    let nested = [Path.join(top, "Sources/" + module.targetName), Path.join(top, "Sources")]
    return nested.first { folder in !paths.isEmpty && paths.allSatisfy { Path.isInside($0, folder) } } ?? top
  }
}

extension Repository {
  /// The module as it would be if modules.yaml declared it.
  package func module(declaring entry: ModuleEntry) throws -> Module {
    var editor = editor
    try editor.add(entry)
    return try editor.manifest.requireModule(entry.name)
  }
}
