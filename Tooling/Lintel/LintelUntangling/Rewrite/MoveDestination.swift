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
  /// Whether it is split off the files' own target. It then needs nothing that stays there, and what the policy forbids
  /// a file today is no obstacle.
  var isExtracted: Bool = false
  /// The module that policy checks run against. For a new module, it comes from a copy of the manifest that declares it.
  private let policyModule: Module

  package init(_ module: Module, in index: SymbolIndex) {
    name = module.name
    importName = module.importName
    self.module = module
    folder = module.isFolder ? module.path : index.sourceFolder(of: module)
    policyModule = module
  }

  /// - Parameter policyModule: A module of the same kind, from a copy of the manifest to which it has been added.
  package init(new name: String, like policyModule: Module) {
    self.name = name
    importName = name
    module = nil
    folder = Path.join(Path.parent(of: policyModule.path), name)
    self.policyModule = policyModule
  }

  package var kind: Kind { policyModule.kind }
  var unit: CompilationUnit? { module.map { CompilationUnit($0) } }

  /// Whether the policy lets a scope depend on it.
  func mayBeUsed(by scope: SourceScope) -> Bool {
    guard scope.ban(on: policyModule) == nil else { return false }
    if scope.isTest || scope.module === policyModule { return true }
    return !scope.module.neverDependsOn.match(policyModule)
  }

  /// Whether the policy lets the file depend on a module once it is here.
  func mayImport(_ target: Module, in file: OutlinedFile) -> Bool {
    if isExtracted, file.scope.ban(on: target) != nil { return true }
    guard scope(for: file).ban(on: target) == nil else { return false }
    return !policyModule.neverDependsOn.match(target)
  }

  func mayImport(framework: String, in file: OutlinedFile) -> Bool {
    if isExtracted, file.scope.ban(onFramework: framework) != nil { return true }
    return scope(for: file).ban(onFramework: framework) == nil
  }

  func allowsImports(of file: OutlinedFile) -> Bool {
    file.imports.allSatisfy { found in
      if let target = found.target { return mayImport(target, in: file) }
      return mayImport(framework: found.written.module, in: file)
    }
  }

  /// A file stays in a layer of the same name, if this kind has one.
  func layer(for file: OutlinedFile) -> Layer? {
    kind.layers.first { $0.name == file.scope.layer?.name }
  }

  /// The file's path here. It stays in a folder of the same name, such as `Models`, if this module has one.
  func path(for file: OutlinedFile, named name: String, in index: SymbolIndex) -> String {
    if let layer = layer(for: file) {
      let layerFolder = Path.join(module?.path ?? folder, layer.path)
      return Path.join(layerFolder, name)
    }
    let subfolder = Path.join(folder, Path.name(of: Path.parent(of: file.path)))
    let hasSubfolder = unit.map(index.files)?.contains {
      Path.parent(of: $0.path) == subfolder && $0.scope.layer == nil
    }
    return Path.join(hasSubfolder == true ? subfolder : folder, name)
  }

  private func scope(for file: OutlinedFile) -> SourceScope {
    SourceScope(policyModule, layer: layer(for: file))
  }
}

extension SymbolIndex {
  /// The folder in which a new file becomes one of the module's sources.
  fileprivate func sourceFolder(of module: Module) -> String {
    let paths = tree.files(compiledBy: module).filter { !$0.scope.isTestFolder }.map(\.path)
    let declared = module.sources?.map(\.path)
    let folders = declared?.filter { !paths.contains($0) } ?? [module.path]
    let top = folders.first ?? Path.commonFolder(of: paths.map(Path.parent))
    guard !paths.isEmpty else { return top }
    // Where `path` names the folder of a package, the sources are further down.
    let nested = ["Sources/" + module.targetName, "Sources"].map { Path.join(top, $0) }
    let common = nested.first { folder in paths.allSatisfy { Path.isInside($0, folder) } }
    return common ?? top
  }
}

extension Repository {
  /// The module as it would be if modules.yaml declared it.
  package func module(declaring entry: ModuleEntry) throws -> Module {
    try editor.preview(adding: entry)
  }
}
