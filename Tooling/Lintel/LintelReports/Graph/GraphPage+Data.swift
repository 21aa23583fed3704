import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax
import LintelUntangling

extension GraphView {
  /// The page names this many uses of one edge, and counts the rest.
  private static let maxNames: Int = 30
  /// A plan for more edges than this takes too long to make for a page.
  private static let maxPlannedEdges: Int = 1000

  /// All that the page's script shows.
  func pageData(from analyzer: FileAnalyzer) throws -> JSON {
    let isPlanned = edges.count(where: isViolation) <= Self.maxPlannedEdges
    let plan = isPlanned ? try UntanglingPlan(forAllOf: analyzer) : nil
    let explainer = plan.map { FindingExplainer(of: $0, analyzer: analyzer) }
    return [
      "kinds": JSON(rows.map(\.kind.name)),
      "modules": .array(try moduleData(from: analyzer.index)),
      "edges": .array(try edgeData(from: analyzer)),
      "findings": .array(try findingData(explainedBy: explainer)),
      "steps": plan.map { .array($0.steps.map(Self.data)) } ?? .null,
    ]
  }

  private func moduleData(from index: SymbolIndex) throws -> [JSON] {
    let lines = try index.lineCounts()
    let model = Metrics(of: checkResult.inspection.graph, lines: lines).model
    return modules.map { module in
      [
        "name": JSON(module.name),
        "kind": JSON(module.kind.name),
        "path": JSON(Path.display(module.path)),
        "owner": JSON(module.owner),
        "group": JSON(module.group),
        "partOf": JSON(module.partOf?.name),
        "lines": JSON(model.lines[module.id]),
        "share": model.share(of: module.id).json,
      ]
    }
  }

  private func edgeData(from analyzer: FileAnalyzer) throws -> [JSON] {
    let used = try analyzer.usedNames(onEdgesOf: modules)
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
        "used": edge.firstUse.map(Self.place) ?? .null,
        "imported": edge.firstImport.map(Self.place) ?? .null,
      ]
    }
  }

  private func findingData(explainedBy explainer: FindingExplainer?) throws -> [JSON] {
    let shown = Set(modules.map(\.name))
    let findings = try checkResult.inspection.explain(checkResult.allFindings, with: explainer)
    let visible = findings.filter { $0.finding.module.map(shown.contains) ?? true }
    let root = checkResult.inspection.repository.root
    return visible.parallelMap(minimum: 64) { entry in
      let finding = entry.finding
      let source = Self.line(at: finding.location, in: root).trimmed.prefix(200)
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
  private static func line(at location: Location, in root: String) -> String {
    let source = try? SourceText(reading: location.file, in: root)
    return source?.text(ofLine: location.line) ?? ""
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
