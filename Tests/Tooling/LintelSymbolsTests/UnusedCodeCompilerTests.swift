import LintelDeclarations
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import Testing

@testable import LintelUnused

/// Holds `lintel unused` to a search from the same roots over the references that the compiler recorded.
struct UnusedCodeCompilerTests {
  private let code: UnusedCode
  /// The declarations that the compiler has built.
  private var compiled: Set<DeclarationID> = []
  /// What the compiler says that each declaration refers to.
  private var references: [DeclarationID: Set<DeclarationID>] = [:]

  private var graph: DeclarationGraph { code.graph }

  init() throws {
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

  @Test func liveCodeRefersToNothingThatIsReportedDead() {
    #expect(references.count > 1000)
    let wrong = references.filter { code.liveness.contains($0.key) }.values.joined().filter {
      !code.liveness.contains($0)
    }
    #expect(names(of: wrong) == [])
  }

  @Test func theProductRefersToNothingThatIsReportedAsTestOnly() {
    let wrong = references.filter { code.liveness.isUsedByProduct($0.key) }.values.joined().filter {
      !code.liveness.isUsedByProduct($0)
    }
    #expect(names(of: wrong) == [])
  }

  @Test(arguments: [true, false])
  func mostOfWhatIsUnreachableIsReported(withTests: Bool) throws {
    let reached = try reachedByCompiler(withTests: withTests)
    let unreachable = compiled.filter { id in
      let kind = graph.kind(of: id)
      guard kind.isNominalType || kind == .function || kind == .property else { return false }
      let isLocal = graph[graph.outermost(of: id)].traits.contains(.isLocal) || graph[id].traits.contains(.isLocal)
      return !isLocal && !reached.contains(id) && !code.uses.isInTests(id)
    }
    let missed = unreachable.filter(withTests ? code.liveness.contains : code.liveness.isUsedByProduct)
    print("With tests as roots: \(withTests). Reported \(unreachable.count - missed.count) of \(unreachable.count).")
    // Once the dead code is deleted, only the few misses are left, and a share of them says nothing.
    let allowed = max(unreachable.count * 15 / 100, compiled.count / 500)
    #expect(missed.count <= allowed, "\(names(of: missed))")
  }

  private func reachedByCompiler(withTests: Bool) throws -> Worklist {
    var reached = Worklist(over: graph)
    let published = try code.program.publishedModules()
    for (file, source) in code.program.files.enumerated() {
      guard !source.scope.isTest else {
        for id in graph.ids(inFile: file) where withTests { reached.add(id) }
        continue
      }
      let found = FileRoots(ofFile: file, in: code.uses, isPublished: published.contains(source.scope.module))
      for root in found.roots { reached.add(root.id) }
      for id in found.calledWithType + found.keptWithType { reached.addWithType(id) }
    }
    for id in code.uses.namedByUnreadCode where !code.uses.isInTests(id) { reached.addWithType(id) }
    while let id = reached.next() {
      var next = Array(references[id] ?? []) + [graph.parent(of: id)].compactMap { $0 }
      if graph.kind(of: id).hasMembers { next += graph.witnesses(of: id).map(\.member) }
      next += graph.members(of: id).filter { graph[$0].traits.contains(.isLocal) }
      for other in next where withTests || !code.uses.isInTests(other) { reached.add(other) }
    }
    return reached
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

  private func names(of ids: some Sequence<DeclarationID>) -> [String] {
    Set(ids).map { "\(graph.qualifiedName(of: $0)) in \(Path.name(of: code.program.file(of: $0).path))" }.sorted()
  }
}
