import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The outlines of the files that are compiled together, with their file-scope declarations by name.
package final class UnitOutline: Sendable {
  package let unit: CompilationUnit
  /// Sorted by path.
  package let files: [OutlinedFile]
  /// The names at file scope that another module can use.
  let sharedNames: NameSet
  let extensions: [SymbolReference]
  /// What code can use with no name of a type in sight: operators at file scope, and members that Objective-C sees.
  let unqualifiedSymbols: [SymbolReference]
  private let names: NameNumbering
  private let declarations: [[SymbolReference]]

  private init(_ unit: CompilationUnit, files: [OutlinedFile]) {
    var names = NameNumbering(expecting: files.count * 4)
    var declarations: [[SymbolReference]] = []
    var extensions: [SymbolReference] = []
    var unqualified: [SymbolReference] = []
    var shared: [Name] = []
    for file in files {
      unqualified += file.objectiveCMembers
      for found in file.topLevelSymbols {
        let symbol = found.symbol
        guard symbol.kind != .extension else {
          extensions.append(found)
          continue
        }
        if symbol.kind == .operator { unqualified.append(found) }
        if symbol.access >= .package { shared.append(symbol.name) }
        let number = names.insert(symbol.name)
        if number == declarations.count { declarations.append([found]) } else { declarations[number].append(found) }
      }
    }
    self.unit = unit
    self.files = files
    self.names = names
    self.declarations = declarations
    self.extensions = extensions
    sharedNames = NameSet(shared)
    unqualifiedSymbols = unqualified
  }

  /// Outlines a module's sources from facts that have been read already.
  package convenience init(of module: Module, parsed: [ParsedFile], manifest: Manifest) {
    let files = parsed.parallelMap(minimum: 64) {
      OutlinedFile(path: $0.path, part: $0.part, facts: $0.facts, manifest: manifest)
    }
    self.init(CompilationUnit(module), files: files)
  }

  /// Reads the Swift files of the unit.
  convenience init(reading unit: CompilationUnit, from tree: SourceTree, in repository: Repository) throws {
    let manifest = repository.manifest
    let all = manifest.modules[unit.moduleID].type == .binary ? [] : tree.files[unit.moduleID]
    let sources = all.filter { $0.language == .swift && CompilationUnit($0.part) == unit }.sorted(on: \.path)
    let files = try sources.parallelMap(minimum: 64) { file in
      let facts = FileFacts(try SourceText(reading: file.path, in: repository.root))
      return OutlinedFile(path: file.path, part: file.part, facts: facts, manifest: manifest)
    }
    self.init(unit, files: files)
  }

  /// What its files declare under this name at file scope, at any access level.
  package func declarations(named name: Name) -> [SymbolReference] {
    names.number(of: name).map { declarations[$0] } ?? []
  }
}

extension OutlinedFile {
  /// A value of type `AnyObject` has every such member.
  fileprivate var objectiveCMembers: [SymbolReference] {
    let symbols = outline.symbols
    guard symbols.contains(where: { $0.traits.contains(.isObjectiveC) }) else { return [] }
    return symbols.indices.compactMap { index in
      guard let parent = symbols[index].parent, symbols[parent].kind != .enum, !symbols[index].kind.isType,
        symbols[index].kind != .initializer, symbols[index].traits.union(symbols[parent].traits).contains(.isObjectiveC)
      else { return nil }
      return SymbolReference(file: self, index: index)
    }
  }
}
