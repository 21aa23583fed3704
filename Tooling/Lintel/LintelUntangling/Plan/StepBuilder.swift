import LintelManifest
import LintelSupport
import LintelSymbols

/// Turns the study of an edge into a step. A command is given only after the change behind it has been worked out.
struct StepBuilder {
  let analyzer: FileAnalyzer

  func step(for study: EdgeAnalysis) throws -> UntanglingStep {
    if study.hasObjectiveCImport {
      return inversion(for: study, note: "An Objective-C file has the import, and lintel does not read what it uses.")
    }
    if study.closure.isEmpty { return try deletion(for: study) }
    return try study.isTooLarge ? inversion(for: [study]) : move(for: [study])
  }

  /// One inversion for edges that need too much of one module.
  func inversion(for studies: [EdgeAnalysis]) -> UntanglingStep {
    var step = UntanglingStep(action: .invert, studies: studies)
    let closure = studies.flatMap(\.closure).unique()
    let target = studies[0].edge.target
    let shares = ([target] + closure.map(\.module)).unique().map { module in
      let count = analyzer.index.files(of: CompilationUnit(module)).count
      let taken = closure.count { $0.module === module }
      return taken == count ? "all of \(module.name)" : "\(taken) of the \(count) files of \(module.name)"
    }
    step.note = "A move would take \(shares.listed())."
    guard closure.count(where: { $0.module === target }) * 2 > analyzer.index.files(of: CompilationUnit(target)).count,
      let kind = sharedKind(for: target, usedBy: studies.flatMap(\.importers))
    else { return step }
    step.note? += " If it is shared by nature, give it 'kind: \(kind.name)' instead: its own imports allow that."
    return step
  }

  /// Another kind that the importers may depend on, and that may depend on all that the module imports.
  private func sharedKind(for module: Module, usedBy importers: [OutlinedFile]) -> Kind? {
    let files = analyzer.index.files(of: CompilationUnit(module))
    guard importers.allSatisfy({ $0.scope.ban(on: module) != nil }) else { return nil }
    return analyzer.manifest.kinds.filter { $0 !== module.kind }.first { kind in
      guard let place = analyzer.newModule(module.name, of: kind) else { return false }
      return importers.allSatisfy { place.isOpen(to: $0.scope) }
        && files.allSatisfy(place.allowsImports)
    }
  }

  /// The step that deletes those imports of an edge that nothing needs, where others hold the edge. Nil if all do.
  func partialDeletion(for study: EdgeAnalysis) throws -> UntanglingStep? {
    let rewrite = try analyzer.cut(study.edge.target, from: study.edge.from)
    let deleted = rewrite.files.filter { study.importers.contains($0.file) }.flatMap(\.removedImports).count
    guard deleted > 0 else { return nil }
    var step = UntanglingStep(action: .deleteImport, edges: [study.edge])
    step.imports = deleted
    step.findings = min(deleted, study.findings)
    step.command = study.edge.cutCommand
    step.note = "Other files still need \(study.edge.target.name), so the edge stays until its inversion."
    return step
  }

  /// One move that cuts all of the edges, or an inversion if no module can take the files.
  func move(for studies: [EdgeAnalysis]) throws -> UntanglingStep {
    let files = studies.flatMap(\.closure).unique().sorted(on: \.path)
    let importers = studies.flatMap(\.importers).unique().filter { !files.contains($0) }
    var step = UntanglingStep(action: .move, studies: studies)
    let finder = try DestinationFinder(for: files, names: step.names, importers: importers, analyzer: analyzer)
    var firstObstacle: Obstacle?
    let planned = try finder.first { destination -> UntanglingStep? in
      step.destination = destination
      do {
        let kept = try analyzer.move(files, to: destination).keptImports.filter { kept in
          studies.contains { $0.edge.target === kept.target && $0.importers.contains(kept.file) }
        }
        step.command = try moveCommand(for: files, names: step.names, to: destination)
        step.keptImports = kept.count
        step.note = try kept.first.map { try "Afterwards, \(advice(on: $0))" }
      } catch let obstacle as Obstacle where obstacle.isAboutAccess {
        let command = try moveCommand(for: files, names: step.names, to: destination)
        step.note = "\(obstacle.failure.cause). Widen its access, and then run: \(command)"
      } catch let obstacle as Obstacle {
        firstObstacle = firstObstacle ?? obstacle
        return nil
      }
      return step
    }
    if let planned { return planned }
    var inversion = UntanglingStep(action: .invert, studies: studies)
    inversion.note =
      firstObstacle.map { "They cannot move: \($0.failure.cause)." }
      ?? "They cannot move: no kind that both sides may depend on may import what they need."
    return inversion
  }

  private func deletion(for study: EdgeAnalysis) throws -> UntanglingStep {
    let edge = study.edge
    let rewrite = try analyzer.cut(edge.target, from: edge.from)
    var step = UntanglingStep(action: .deleteImport, studies: [study])
    if let kept = rewrite.keptImports.first(where: { study.importers.contains($0.file) }) {
      if case .doubt(let reason) = kept.need, !analyzer.index.isOpaque(edge.target), study.names.isEmpty {
        step.note = "No name of \(edge.target.name) is used, but \(reason). Delete the import by hand, and build."
        return step
      }
      return try inversion(for: study, note: "No command can do it: \(reason(for: kept)).")
    }
    guard !rewrite.files.isEmpty || !rewrite.dependencies.isEmpty else {
      return inversion(for: study, note: "The build uses \(edge.target.name) with no import, so lintel cannot see how.")
    }
    step.command = edge.cutCommand
    let added = rewrite.files.flatMap(\.addedImports).map(\.module).unique()
    if !added.isEmpty {
      step.note = "What is used comes from \(added.listed()), which the command imports directly."
    }
    return step
  }

  private func inversion(for study: EdgeAnalysis, note: String) -> UntanglingStep {
    var step = UntanglingStep(action: .invert, studies: [study])
    step.note = note
    return step
  }

  private func advice(on kept: ImportVerdict) throws -> String {
    try "delete the import in \(kept.file.path) by hand and build. It stays because \(reason(for: kept))."
  }

  private func reason(for kept: ImportVerdict) throws -> String { try analyzer.index.describe(kept.need) }

  private func moveCommand(for files: [OutlinedFile], names: [String], to destination: MoveDestination) throws -> String
  {
    let operands = try files.map { try analyzer.index.operand(for: $0, preferring: names) }
    let ordered = operands.filter(names.contains).sorted() + operands.filter { !names.contains($0) }.sorted()
    let creation = destination.module == nil ? ["--kind", destination.kind.name] : []
    return (["lintel", "move"] + ordered + ["--to", destination.name] + creation).shellCommand
  }
}

extension UntanglingStep {
  fileprivate init(action: Action, studies: [EdgeAnalysis]) {
    self.init(action: action, edges: studies.map(\.edge))
    names = Set(studies.flatMap(\.names)).sorted()
    findings = studies.reduce(0) { $0 + $1.findings }
    imports = studies.reduce(0) { $0 + $1.importCount }
    files = Set(studies.flatMap(\.closure).map(\.path)).sorted()
  }
}
