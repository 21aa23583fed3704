import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUntangling

extension GraphView {
  /// The page names this many uses of one edge, and counts the rest.
  private static let maxNames: Int = 30
  /// A plan for more edges than this takes too long to make for a page.
  private static let maxPlannedEdges: Int = 1000

  /// All that the page's script shows.
  func pageData() throws -> JSON {
    let isPlanned = edges.count(where: isViolation) <= Self.maxPlannedEdges
    let repository = checkResult.inspection.repository
    let steps = isPlanned ? try UntanglingPlan(for: repository).steps : []
    return [
      "kinds": JSON(rows.map(\.kind.name)),
      "modules": .array(try moduleData()),
      "edges": .array(try edgeData()),
      "findings": .array(try findingData()),
      "steps": isPlanned ? .array(steps.map(Self.data)) : .null,
    ]
  }

  private func moduleData() throws -> [JSON] {
    let lines = try SourceSummary(of: checkResult.inspection.tree).lines
    let model = Metrics(of: checkResult.inspection.graph, lines: lines).model
    return modules.map { module in
      [
        "name": JSON(module.name),
        "kind": JSON(module.kind.name),
        "path": JSON(Path.display(module.path)),
        "owner": JSON(module.owner),
        "group": JSON(module.group),
        "lines": JSON(model.lines[module.id]),
        "share": model.share(of: module.id).json,
      ]
    }
  }

  private func edgeData() throws -> [JSON] {
    var index = try checkResult.inspection.symbolIndex()
    let used = try index.usedNames(onEdgesOf: modules)
    return edges.map { edge in
      let names = used[ModulePair(from: edge.source, target: edge.target)] ?? []
      let listed = names.prefix(Self.maxNames).map { name -> JSON in
        [JSON(name.name), JSON(name.count), Self.place(name.firstPlace)]
      }
      return [
        "from": JSON(edge.source.name),
        "to": JSON(edge.target.name),
        "uses": .array(listed),
        "useCount": JSON(names.count),
        "declared": edge.declaration.map(Self.place) ?? .null,
        "imported": edge.firstImport.map(Self.place) ?? .null,
      ]
    }
  }

  private func findingData() throws -> [JSON] {
    let shown = Set(modules.map(\.name))
    let findings = try checkResult.inspection.explain(checkResult.allFindings)
    var linesByFile: [String: [String]] = [:]
    let visible = findings.filter { $0.finding.module.map(shown.contains) ?? true }
    return visible.map { entry in
      let finding = entry.finding
      let file = finding.location.file
      let lines = linesByFile[file] ?? lines(of: file)
      linesByFile[file] = lines
      let line = lines.dropFirst(finding.location.line - 1).first
      let source = line?.trimmed.prefix(200) ?? ""
      return [
        "module": JSON(finding.module),
        "rule": JSON(finding.rule),
        "isError": .bool(finding.severity == .error),
        "place": Self.place(finding.location),
        "source": JSON(String(source)),
        "message": JSON(finding.message),
        "edges": .array(finding.edges.map { JSON($0) }),
        "waiver": JSON(entry.waiver?.phrase),
        "isFixable": .bool(finding.edit != nil),
        "fix": JSON(finding.fix),
      ]
    }
  }

  /// A finding may be about a file that is missing, or is not text. It is then shown without its line.
  private func lines(of path: String) -> [String] {
    let file = try? TextFile(reading: path, in: checkResult.inspection.repository.root)
    return file?.text.lines ?? []
  }

  private static func data(of step: UntanglingStep) -> JSON {
    [
      "headline": JSON(step.headline),
      "details": JSON(step.details),
      "command": JSON(step.command),
      "edges": .array(step.edges.map { JSON([$0.from.name, $0.target.name]) }),
    ]
  }

  private static func place(_ location: Location) -> JSON {
    "\(location.file):\(location.line)"
  }
}
