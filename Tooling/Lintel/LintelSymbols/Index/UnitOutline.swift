import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The outlines of the files that are compiled together.
package final class UnitOutline: Sendable {
  struct FileScopeDeclaration: Sendable {
    let name: Name
    let access: Symbol.Access
    let isType: Bool
    let reference: SymbolReference
  }

  package let unit: CompilationUnit
  /// Sorted by path.
  package let files: [OutlinedFile]
  let declarations: [FileScopeDeclaration]
  let extensions: [SymbolReference]
  /// The symbols that code can use without naming a type: operators at file scope, and members that Objective-C sees.
  let unqualifiedSymbols: [SymbolReference]

  private init(_ unit: CompilationUnit, files: [OutlinedFile]) {
    var declarations: [FileScopeDeclaration] = []
    var extensions: [SymbolReference] = []
    var unqualified: [SymbolReference] = []
    declarations.reserveCapacity(files.count * 4)
    for file in files {
      if file.outline.hasObjectiveCAttribute { unqualified += file.objectiveCMembers }
      for found in file.topLevelSymbols {
        let symbol = found.symbol
        guard symbol.kind != .extension else {
          extensions.append(found)
          continue
        }
        if symbol.kind == .operator { unqualified.append(found) }
        declarations.append(
          FileScopeDeclaration(
            name: symbol.name,
            access: symbol.access,
            isType: symbol.kind.isType,
            reference: found))
      }
    }
    self.unit = unit
    self.files = files
    self.declarations = declarations
    self.extensions = extensions
    unqualifiedSymbols = unqualified
  }

  /// Outlines a module's sources from facts that have been read already.
  package convenience init(of module: Module, parsed: [ParsedFile]) {
    let files = parsed.parallelMap(minimum: 64) { OutlinedFile($0) }
    self.init(CompilationUnit(module), files: files)
  }

  /// Reads the Swift files of the unit.
  convenience init(
    reading unit: CompilationUnit, from tree: SourceTree, in repository: Repository
  ) throws {
    let manifest = repository.manifest
    let isBinary = manifest.modules[unit.moduleID].type == .binary
    let all = isBinary ? [] : tree.files[unit.moduleID]
    var sources = all.filter { $0.language == .swift && CompilationUnit($0.scope) == unit }
    sources.sort { $0.path < $1.path }
    let files = try sources.parallelMap(minimum: 64) { file in
      let facts = FileFacts(try SourceText(reading: file.path, in: repository.root))
      let targets = facts.imports.map {
        tree.renamed.target(of: $0, by: file.scope.module, in: manifest)
      }
      return OutlinedFile(ParsedFile(file, facts: facts, targets: targets))
    }
    self.init(unit, files: files)
  }
}

extension OutlinedFile {
  /// The members that Objective-C sees. Code can call any of them on a value of type `AnyObject`.
  fileprivate var objectiveCMembers: [SymbolReference] {
    let symbols = outline.symbols
    return symbols.indices.compactMap { index in
      let member = symbols[index]
      guard let parent = member.parent, symbols[parent].kind != .enum else { return nil }
      guard !member.kind.isType, member.kind != .initializer else { return nil }
      let traits = member.traits.union(symbols[parent].traits)
      guard traits.contains(.isObjectiveC) else { return nil }
      return SymbolReference(file: self, index: index)
    }
  }
}
