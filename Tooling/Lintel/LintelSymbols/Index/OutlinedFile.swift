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
  /// The imports of the repository's modules, as plain values that are quick to look through.
  let importedModules: [(id: Int, member: Name, isTestable: Bool)]
  /// Nil unless the file was read to have its uses listed.
  package let facts: FileFacts?

  init(_ parsed: ParsedFile, keepsFacts: Bool = false) {
    let facts = parsed.facts
    self.facts = keepsFacts ? facts : nil
    path = parsed.path
    scope = parsed.scope
    unit = CompilationUnit(parsed.scope)
    outline = FileOutline(facts)
    imports = zip(facts.imports, parsed.targets).map { written, target in
      let isConditional = facts.isConditional(written.span.lowerBound)
      let hasBlocks = !facts.conditionalBlocks.isEmpty
      let hasDirective = hasBlocks && facts.source.text(written.span).contains("#")
      return FileImport(
        written: written,
        target: target,
        isConditional: isConditional,
        hasDirective: hasDirective)
    }
    importedModules = imports.compactMap { found in
      found.target.map { ($0.id, found.written.member, found.written.isTestable) }
    }
  }

  /// The target that compiles it. For a file of a folder module, `scope` has the folder.
  package var module: Module { scope.module.host }

  /// What it declares or extends at file scope.
  package var topLevelSymbols: [SymbolReference] { symbols(in: outline.symbols.indices) }

  package func location(of found: FileImport) -> Location {
    let position = found.written.position
    return Location(path, line: position.line, column: position.column)
  }

  /// Whether it has an import of the module.
  package func hasImport(of module: Module) -> Bool {
    importedModules.contains { $0.id == module.id }
  }

  /// The names of the modules from outside the repository that it imports.
  package var outsideImports: [String] {
    imports.filter { $0.target == nil }.map(\.written.module)
  }

  package var hasTestableImport: Bool {
    imports.contains(where: \.written.isTestable)
  }

  /// The symbols in a range of indices, without their members.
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

  /// Whether it imports one of these modules.
  package func isImport(ofAny modules: [Module]) -> Bool {
    target.map(modules.contains) == true
  }
}
