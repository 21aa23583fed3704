import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// A Swift file with its outline, as one module compiles it.
package final class OutlinedFile: Sendable, Hashable {
  package let path: String
  package let scope: SourceScope
  package let outline: FileOutline
  package let imports: [FileImport]
  package let unit: CompilationUnit
  /// The imports of modules of the repository again, in plain numbers, for lookups.
  let importedModules: [(id: Int, member: Name, isTestable: Bool)]

  init(_ parsed: ParsedFile) {
    let facts = parsed.facts
    path = parsed.path
    scope = parsed.scope
    unit = CompilationUnit(parsed.scope)
    outline = FileOutline(facts)
    imports = zip(facts.imports, parsed.targets).map { written, target in
      let isConditional = facts.isConditional(written.span.lowerBound)
      let hasDirective = !facts.conditionalBlocks.isEmpty && facts.source.text(written.span).contains("#")
      return FileImport(written: written, target: target, isConditional: isConditional, hasDirective: hasDirective)
    }
    importedModules = imports.compactMap { found in
      found.target.map { ($0.id, found.written.member, found.written.isTestable) }
    }
  }

  package var module: Module { scope.module }

  /// What it declares or extends at file scope.
  package var topLevelSymbols: [SymbolReference] { symbols(in: outline.symbols.indices) }

  package func location(of found: FileImport) -> Location {
    Location(path, line: found.written.position.line, column: found.written.position.column)
  }

  /// The outermost symbols of a run.
  func symbols(in range: Range<Int>) -> [SymbolReference] {
    var found: [SymbolReference] = []
    var index = range.lowerBound
    while index < range.upperBound {
      found.append(SymbolReference(file: self, index: index))
      index = outline.members(of: index).upperBound
    }
    return found
  }

  package static func == (left: OutlinedFile, right: OutlinedFile) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// An import of a Swift file, with the module of this repository that it means.
package struct FileImport: Sendable {
  package let written: Import
  /// Nil for a module from outside the repository.
  package let target: Module?
  /// Whether it is inside an `#if` block.
  package let isConditional: Bool
  /// Whether an `#if` line stands between its attributes and its keyword.
  let hasDirective: Bool
}

/// The files that the compiler builds together: a module's sources, or its `tests` folder.
package struct CompilationUnit: Hashable, Sendable {
  /// Twice the module's id, and one more for its tests.
  package let id: Int

  package init(_ module: Module, isTestFolder: Bool = false) { id = module.id * 2 + (isTestFolder ? 1 : 0) }
  package init(_ scope: SourceScope) { self.init(scope.module, isTestFolder: scope.isTestFolder) }
  init(id: Int) { self.id = id }

  package var moduleID: Int { id / 2 }
  package var isTestFolder: Bool { id % 2 == 1 }
}
