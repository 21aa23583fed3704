import LintelManifest
import LintelSyntax

/// Why an import has to stay.
package enum ImportNeed: Sendable {
  /// The file could reach this declaration through it.
  case declaration(SymbolReference)
  /// Something that lintel cannot see might need it. The text says what, as a clause.
  case doubt(String)
}

/// Decides whether one file needs each of its imports. `leakingEdges` then checks what deleting them does to other files.
package struct ImportUsageChecker {
  package static let sharedFileDoubt: String = "the file is a link, or more than one module compiles it"

  private let file: OutlinedFile
  private let reach: Reach
  private let index: SymbolIndex

  package init(file: OutlinedFile, reach: Reach, index: SymbolIndex) {
    self.file = file
    self.reach = reach
    self.index = index
  }

  /// Why the file needs, or may need, this import of a module of the repository. Nil if the import is unused.
  ///
  /// - Parameter isElsewhere: Whether the file gets a symbol in some other way, as it does after a move.
  package func need(
    for found: FileImport,
    of target: Module,
    isElsewhere: (SymbolReference) -> Bool = { _ in false }
  ) -> ImportNeed? {
    let shown = index.modules(shownBy: target)
    let units = shown.map { CompilationUnit($0) }.filter { $0 != file.unit }
    let reached = reach.first(in: units) { !isElsewhere($0) }
    if let reached { return .declaration(reached) }
    if found.written.isExported {
      return .doubt("the import is @_exported, so other modules may rely on it")
    }
    if found.hasDirective {
      return .doubt("one of its attributes is inside an #if block")
    }
    if let opaque = shown.first(where: index.isOpaque) {
      return .doubt("\(opaque.name) has code that is not Swift source, which lintel does not read")
    }
    if reach.hasMacro {
      return .doubt("the file uses a macro, whose expansion may name anything")
    }
    let unknown = reach.unknownNames(in: file)
    guard !unknown.isEmpty else { return nil }
    let frameworks = index.frameworks(shownBy: target)
    if let framework = frameworks.first(where: { !importsDirectly($0) }) {
      return .doubt("\(target.name) re-exports \(framework), which the file may use")
    }
    if shown.contains(where: index.expandsMacros) || hasNameWithoutSource(among: unknown) {
      return .doubt("the file has names that may be generated when \(target.name) is built")
    }
    return nil
  }

  /// The reason to keep an import that exposes these modules, each of which has sources that lintel has not read.
  package func doubt(aboutUnreadSourcesOf modules: [Module]) -> ImportNeed? {
    guard let module = modules.first else { return nil }
    guard !reach.unknownNames(in: file).isEmpty else { return nil }
    return .doubt("\(module.name) has generated or excluded sources, which lintel does not read")
  }

  private func importsDirectly(_ framework: String) -> Bool {
    file.imports.contains { found in
      guard !found.isConditional, found.written.member == .absent else { return false }
      let name = found.written.module
      if name == framework { return true }
      return framework == "Foundation" && ["SwiftUI", "UIKit", "AppKit"].contains(name)
    }
  }

  /// Whether the file names something that no outside module can account for, so that an import must provide it.
  private func hasNameWithoutSource(among unknown: [WrittenName]) -> Bool {
    let modules = [file.module] + file.imports.compactMap(\.target)
    guard file.imports.allSatisfy({ $0.target != nil }),
      modules.allSatisfy({ index.frameworks(shownBy: $0).isEmpty }),
      !modules.contains(where: index.isOpaque)
    else { return false }
    let moduleNames = NameSet(index.manifest.modules.map { Name($0.importName) })
    return unknown.contains { $0.isTypeName && !moduleNames.contains($0.name) }
  }
}

extension SymbolIndex {
  /// The need as a clause, such as "the file may use Card.number".
  package func describe(_ need: ImportNeed?) -> String {
    switch need {
    case .declaration(let symbol): "the file may use \(describe(symbol))"
    case .doubt(let reason): reason
    case nil: "nothing needs it"
    }
  }
}

extension Reach {
  /// The names in the file that are not its own, not in its reach, and not known from the standard library.
  package func unknownNames(in file: OutlinedFile) -> [WrittenName] {
    let reached = names
    return file.names.all.filter { written in
      let name = written.name
      if written.isDeclared || reached.number(of: name) != nil { return false }
      if written.isLabel, StandardNames.foundationLabels.contains(name) { return true }
      if written.isAttribute, StandardNames.attributes.contains(name) { return false }
      return written.isReference && !StandardNames.library.contains(name)
    }
  }
}
