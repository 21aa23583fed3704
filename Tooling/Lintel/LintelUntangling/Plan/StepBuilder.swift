import LintelManifest
import LintelSupport
import LintelSymbols

/// Turns the analysis of an edge into a step. A step gets a command only if a dry run of that command succeeds.
struct StepBuilder {
  let analyzer: FileAnalyzer

  func step(for analysis: EdgeAnalysis) throws -> UntanglingStep {
    if analysis.edge.isInsideTarget { return UntanglingStep(action: .invert, analyses: [analysis]) }
    if analysis.hasObjectiveCImport {
      let note = "An Objective-C file has the import, and lintel does not read what it uses."
      return inversion(for: analysis, note: note)
    }
    if analysis.closure.isEmpty { return try deletion(for: analysis) }
    return try analysis.isTooLarge ? inversion(for: [analysis]) : move(for: [analysis])
  }

  /// One inversion for edges that need too much of one module.
  func inversion(for analyses: [EdgeAnalysis]) -> UntanglingStep {
    var step = UntanglingStep(action: .invert, analyses: analyses)
    let closure = analyses.flatMap(\.closure).unique()
    let target = analyses[0].edge.target
    let shares = ([target] + closure.map(\.module)).unique().map { module in
      let count = analyzer.index.files(of: CompilationUnit(module)).count
      let taken = closure.count { $0.module === module }
      if taken == count { return "all of \(module.name)" }
      return "\(taken) of the \(count) files of \(module.name)"
    }
    step.note = "A move would take \(shares.listed())."
    let takenCount = closure.count { $0.module === target }
    let totalCount = analyzer.index.files(of: CompilationUnit(target)).count
    guard takenCount * 2 > totalCount else { return step }
    let importers = analyses.flatMap(\.importers)
    guard let kind = sharedKind(for: target, usedBy: importers) else { return step }
    step.note? += " If it is shared by nature, give it 'kind: \(kind.name)' instead: its own imports allow that."
    return step
  }

  /// Another kind that the importers may depend on, and that may depend on all that the module imports.
  private func sharedKind(for module: Module, usedBy importers: [OutlinedFile]) -> Kind? {
    let files = analyzer.index.files(of: CompilationUnit(module))
    let isBannedForAll = importers.allSatisfy { $0.scope.ban(on: module) != nil }
    guard isBannedForAll else { return nil }
    return analyzer.manifest.kinds.filter { $0 !== module.kind }.first { kind in
      guard let place = analyzer.newModule(module.name, of: kind) else { return false }
      return importers.allSatisfy { place.mayBeUsed(by: $0.scope) }
        && files.allSatisfy(place.allowsImports)
    }
  }

  /// The step that deletes the unused imports of an edge that other files still need. Nil if no import is unused.
  func partialDeletion(for analysis: EdgeAnalysis) throws -> UntanglingStep? {
    guard !analysis.edge.isInsideTarget else { return nil }
    let rewrite = try analyzer.cut(analysis.edge.target, from: analysis.edge.from)
    let changed = rewrite.files.filter { analysis.importers.contains($0.file) }
    let deleted = changed.flatMap(\.removedImports).count
    guard deleted > 0 else { return nil }
    var step = UntanglingStep(action: .deleteImport, edges: [analysis.edge])
    step.imports = deleted
    step.findings = min(deleted, analysis.findings)
    step.command = analysis.edge.cutCommand
    step.note = "Other files still need \(analysis.edge.target.name), so the edge stays until its inversion."
    return step
  }

  /// One move that cuts all of the edges, or an inversion if no module can take the files.
  func move(for analyses: [EdgeAnalysis]) throws -> UntanglingStep {
    try move(analyses.flatMap(\.closure).unique().sorted(on: \.path), for: analyses)
  }

  private func move(_ files: [OutlinedFile], for analyses: [EdgeAnalysis]) throws -> UntanglingStep {
    let importers = analyses.flatMap(\.importers).unique().filter { !files.contains($0) }
    var step = UntanglingStep(action: .move, analyses: analyses)
    step.files = files.map(\.path)
    let finder = try DestinationFinder(for: files, importers: importers, analyzer: analyzer)
    var firstObstacle: Obstacle?
    let planned = try finder.first { destination -> UntanglingStep? in
      step.destination = destination
      do {
        let rewrite = try analyzer.move(files, to: destination, widens: true)
        let kept = rewrite.keptImports.filter { kept in
          analyses.contains { analysis in
            analysis.edge.target === kept.target && analysis.importers.contains(kept.file)
          }
        }
        step.command = moveCommand(for: files, names: step.names, to: destination, widens: rewrite.widensAccess)
        step.keptImports = kept.count
        step.note = kept.first.map { "Afterwards, \(advice(on: $0))" }
      } catch let obstacle as Obstacle {
        firstObstacle = firstObstacle ?? obstacle
        return nil
      }
      return step
    }
    if let planned {
      planned.destination.map(analyzer.reserveName)
      return planned
    }
    if let extra = firstObstacle?.fileToTakeAlong, !files.contains(extra) {
      let larger = analyzer.closure(of: files + [extra])
      if !EdgeAnalysis.isTooLarge(larger, for: step.names, in: analyzer.index) {
        return try move(larger, for: analyses)
      }
    }
    var inversion = UntanglingStep(action: .invert, analyses: analyses)
    let cause =
      firstObstacle?.failure.cause
      ?? "no kind that both sides may depend on may import what they need"
    inversion.note = "They cannot move: \(cause)."
    return inversion
  }

  private func deletion(for analysis: EdgeAnalysis) throws -> UntanglingStep {
    let edge = analysis.edge
    let rewrite = try analyzer.cut(edge.target, from: edge.from)
    var step = UntanglingStep(action: .deleteImport, analyses: [analysis])
    let kept = rewrite.keptImports.first { analysis.importers.contains($0.file) }
    if let kept {
      if case .doubt(let reason) = kept.need, analysis.names.isEmpty,
        !analyzer.index.isOpaque(edge.target)
      {
        step.note = "No name of \(edge.target.name) is used, but \(reason). Delete the import by hand, and build."
        return step
      }
      return inversion(for: analysis, note: "No command can do it: \(reason(for: kept)).")
    }
    guard !rewrite.files.isEmpty || !rewrite.dependencies.isEmpty else {
      let note = "The build uses \(edge.target.name) with no import, so lintel cannot see how."
      return inversion(for: analysis, note: note)
    }
    step.command = edge.cutCommand
    let added = rewrite.files.flatMap(\.addedImports).map(\.module).unique()
    if !added.isEmpty {
      step.note = "What is used comes from \(added.listed()), which the command imports directly."
    }
    return step
  }

  private func inversion(for analysis: EdgeAnalysis, note: String) -> UntanglingStep {
    var step = UntanglingStep(action: .invert, analyses: [analysis])
    step.note = note
    return step
  }

  private func advice(on kept: ImportVerdict) -> String {
    "delete the import in \(kept.file.path) by hand and build. It stays because \(reason(for: kept))."
  }

  private func reason(for kept: ImportVerdict) -> String {
    analyzer.index.describe(kept.need)
  }

  private func moveCommand(
    for files: [OutlinedFile], names: [String], to destination: MoveDestination, widens: Bool
  ) -> String {
    let operands = files.map { analyzer.index.operand(for: $0, preferring: names) }
    let used = operands.filter(names.contains).sorted()
    let others = operands.filter { !names.contains($0) }.sorted()
    var words = ["lintel", "move"] + used + others
    words += ["--to", destination.name]
    if destination.module == nil { words += ["--kind", destination.kind.name] }
    if widens { words.append("--widen") }
    return words.shellCommand
  }
}

extension UntanglingStep {
  fileprivate init(action: Action, analyses: [EdgeAnalysis]) {
    self.init(action: action, edges: analyses.map(\.edge))
    names = Set(analyses.flatMap(\.names)).sorted()
    findings = analyses.reduce(0) { $0 + $1.findings }
    imports = analyses.reduce(0) { $0 + $1.importCount }
    files = Set(analyses.flatMap(\.closure).map(\.path)).sorted()
  }
}
