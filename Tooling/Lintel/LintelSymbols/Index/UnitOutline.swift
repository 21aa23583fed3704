import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The outlines of the files that are compiled together.
package final class UnitOutline: Sendable {
  struct FileScopeDeclaration: Sendable {
    let name: Name
    /// The index of its file in `files`, and its own index there.
    let file: Int32
    let index: Int32
    let kind: Declaration.Kind
    let access: Symbol.Access
    let isConditional: Bool
  }

  package let unit: CompilationUnit
  /// Sorted by path.
  package let files: [OutlinedFile]
  let declarations: [FileScopeDeclaration]

  private init(_ unit: CompilationUnit, files: [OutlinedFile]) {
    var declarations: [FileScopeDeclaration] = []
    declarations.reserveCapacity(files.count * 4)
    for (number, file) in files.enumerated() {
      for (index, symbol) in file.outline.symbols.enumerated() {
        guard symbol.parent == nil, symbol.kind != .extension else { continue }
        declarations.append(
          FileScopeDeclaration(
            name: symbol.name,
            file: Int32(number),
            index: Int32(index),
            kind: symbol.kind,
            access: symbol.access,
            isConditional: symbol.isConditional))
      }
    }
    self.unit = unit
    self.files = files
    self.declarations = declarations
  }

  func file(at path: String) -> OutlinedFile? {
    let index = files.partitionPoint { $0.path < path }
    return index < files.count && files[index].path == path ? files[index] : nil
  }

  /// Outlines a module's sources from facts that have been read already.
  package convenience init(of module: Module, parsed: [ParsedFile]) {
    let files = parsed.parallelMap(minimum: 64) { OutlinedFile($0) }
    self.init(CompilationUnit(module), files: files)
  }

  /// Reads the Swift files of the unit.
  convenience init(
    reading unit: CompilationUnit,
    from tree: SourceTree,
    in repository: Repository,
    keepingFactsOf keepsFacts: @Sendable (SourceFile) -> Bool
  ) throws {
    let manifest = repository.manifest
    let isBinary = manifest.modules[unit.moduleID].type == .binary
    let all = isBinary ? [] : tree.files(compiledBy: manifest.modules[unit.moduleID])
    var sources = all.filter { $0.language == .swift && CompilationUnit($0.scope) == unit }
    sources.sort { $0.path < $1.path }
    let files = try sources.parallelMap(minimum: 64) { file in
      let syntax = SyntaxTree(try SourceText(reading: file.path, in: repository.root))
      let targets = syntax.imports.map {
        tree.renamed.target(of: $0, by: file.scope.module, in: manifest)
      }
      let parsed = ParsedFile(file, tree: syntax, targets: targets)
      return OutlinedFile(parsed, keepsFacts: keepsFacts(file))
    }
    self.init(unit, files: files)
  }
}
