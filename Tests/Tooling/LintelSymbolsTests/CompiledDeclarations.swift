import LintelDeclarations
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

@testable import LintelUnused

/// The compiler's index of this repository, in terms of the declarations that `lintel unused` judges.
struct CompiledDeclarations: Sendable {
  static let shared: Result<CompiledDeclarations, any Error> = Result { try CompiledDeclarations() }

  let code: UnusedCode
  /// The declarations that the compiler has built.
  private(set) var compiled: Set<DeclarationID> = []
  /// What the compiler says that each declaration refers to.
  private(set) var references: [DeclarationID: Set<DeclarationID>] = [:]

  private var graph: DeclarationGraph { code.graph }

  private init() throws {
    let compiler = try CompilerIndex.shared.get()
    let repository = try Repository(root: CompilerIndex.root, vocabulary: Catalog.vocabulary)
    code = try UnusedCode(in: ProgramGraph(readingAllOf: repository))
    var definitions: [Int: DeclarationID] = [:]
    var uses: [(source: DeclarationID, symbol: Int)] = []
    for (file, source) in code.program.files.enumerated() {
      let bytes = try Files.read(Path.join(repository.root, source.path), shownAs: source.path)
      let lineStarts = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 }
      let holders = innermostDeclarations(inFile: file)
      for occurrence in compiler.occurrences[source.path] ?? [] where occurrence.line <= lineStarts.count {
        let offset = lineStarts[occurrence.line - 1] + occurrence.column - 1
        guard holders.indices.contains(offset) else { continue }
        let id = holders[offset]
        // The name of an escaped declaration starts after its backtick.
        let isName = [offset, offset + 1].contains(Int(graph[id].nameStart))
        if occurrence.isDefinition, isName, !occurrence.isImplicit { definitions[occurrence.symbol] = id }
        if !occurrence.isDefinition { uses.append((id, occurrence.symbol)) }
      }
    }
    compiled = Set(definitions.values)
    for (source, symbol) in uses {
      if let target = definitions[symbol] { references[source, default: []].insert(target) }
    }
  }

  /// For each byte of a file, the declaration that holds it.
  private func innermostDeclarations(inFile file: Int) -> [DeclarationID] {
    let ids = graph.ids(inFile: file)
    var holders = Array(repeating: ids.lowerBound, count: graph.files[file].tree.source.count)
    for id in ids.dropFirst() {
      let isLaterInList = graph.keywordGroup(of: id).first != id
      let span = isLaterInList ? Int(graph[id].nameStart)..<graph[id].span.upperBound : graph[id].span
      holders.replaceSubrange(span, with: repeatElement(id, count: span.count))
    }
    return holders
  }
}
