import LintelGraph
import LintelManifest
import LintelReview
import LintelSupport

package enum MetricsFormat: String, CaseIterable, Sendable {
  case text, json
}

/// The figures of `lintel metrics`, for people or as data.
package struct MetricsReport {
  private static let maxModules: Int = 20

  private let metrics: Metrics
  private var model: RebuildModel { metrics.model }

  package init(_ metrics: Metrics) { self.metrics = metrics }

  package func render(_ format: MetricsFormat, palette: Palette) -> String {
    guard format == .text else { return json.document() }
    let sections = [
      ("The modules whose changes cost most", moduleTable),
      ("The critical path", criticalPath),
      ("The cuts that would save most", cutTable),
    ]
    let body = sections.flatMap { title, lines in
      ["", palette.paint(title, .bold)] + lines
    }
    let caveat = "These are counts of lines, not timings. Tests are left out."
    return (summary + body + ["", "\(caveat) \(weighting)"]).text
  }

  private var summary: [String] {
    let modules = metrics.modules.count.counting("module")
    let size = "\(modules) with \(model.totalLines.grouped) lines"
    let share = metrics.actual.averageShare.percent
    let actual = "\(size). A change rebuilds \(share) of them on average."
    guard !metrics.omitted.isEmpty else { return [actual] }
    let edges = metrics.omitted.map { [$0].arrows.printable }.listed()
    let rebuild = "it would rebuild \(model.averageShare.percent)"
    let oldPath = metrics.actual.criticalPathLines.grouped
    let newPath = model.criticalPathLines.grouped
    let path = "the critical path would go from \(oldPath) to \(newPath) lines"
    let pronoun = metrics.omitted.count == 1 ? "that edge" : "those edges"
    return [
      actual,
      "Without \(edges) \(rebuild), and \(path).",
      "All that follows is without \(pronoun).",
    ]
  }

  private var weighting: String {
    let period = "the \(CommitCounts.days) days up to HEAD"
    if metrics.isWeighted { return "Commits are those of \(period)." }
    let cause =
      metrics.commits == nil
      ? "The git history is missing or shallow"
      : "No commit of \(period) changed a source"
    return "\(cause), so every module weighs the same."
  }

  private var moduleTable: [String] {
    func rank(_ module: Module) -> (Double, Double, String) {
      (-model.weightedShare(of: module.id), -model.share(of: module.id), module.name)
    }
    let ranked = metrics.modules.sorted { rank($0) < rank($1) }
    let header = [
      "module", "lines", "dependents", "rebuild share", "commits", "weighted",
    ]
    let rows = ranked.prefix(Self.maxModules).map { module in
      [
        module.name.printable,
        model.lines[module.id].grouped,
        model.dependents[module.id].grouped,
        model.share(of: module.id).percent,
        metrics.commits?[module.id].grouped ?? "?",
        model.weightedShare(of: module.id).percent,
      ]
    }
    let table = ([header] + rows).figureTable
    let unlisted = ranked.count - rows.count
    guard unlisted > 0 else { return table }
    return table + ["  … and \(unlisted) more, which --format json lists."]
  }

  private var criticalPath: [String] {
    let path = metrics.criticalPath
    guard !path.isEmpty else { return ["  No module has a line of code."] }
    let rows = path.map { [$0.name.printable, model.lines[$0.id].grouped] }
    let total = ["in all, built one after another", model.criticalPathLines.grouped]
    return (rows + [total]).figureTable
  }

  private var cutTable: [String] {
    let cuts = metrics.cuts
    guard let best = cuts.first else {
      return ["  No single cut would spare a module any rebuild."]
    }
    let header = ["edge", "points off the average", "lines off the path", "imports"]
    let rows = cuts.map { cut in
      [
        "\(cut.from.name) → \(cut.target.name)".printable,
        cut.saving.points,
        cut.criticalPathSaving.grouped,
        cut.imports.grouped,
      ]
    }
    let command = ["lintel", "uses", best.from.name, best.target.name].shellCommand
    let hint = "  To see what holds the first: \(command.printable)"
    return ([header] + rows).figureTable + [hint]
  }

  private var json: JSON {
    let modules = metrics.modules.map { module -> JSON in
      [
        "name": JSON(module.name),
        "lines": JSON(model.lines[module.id]),
        "dependents": JSON(model.dependents[module.id]),
        "rebuild_share": model.share(of: module.id).json,
        "commits": metrics.commits.map { JSON($0[module.id]) } ?? .null,
        "weighted_share": model.weightedShare(of: module.id).json,
      ]
    }
    let cuts = metrics.cuts.map { cut -> JSON in
      [
        "from": JSON(cut.from.name),
        "to": JSON(cut.target.name),
        "saving": cut.saving.json,
        "critical_path_saving": JSON(cut.criticalPathSaving),
        "imports": JSON(cut.imports),
      ]
    }
    return [
      "version": 1,
      "unit": "lines",
      "lines": JSON(model.totalLines),
      "days": JSON(CommitCounts.days),
      "average_rebuild_share": model.averageShare.json,
      "without": .array(metrics.omitted.map(\.json)),
      "saving": (metrics.actual.averageShare - model.averageShare).json,
      "modules": .array(modules),
      "critical_path": JSON(metrics.criticalPath.map(\.name)),
      "critical_path_lines": JSON(model.criticalPathLines),
      "cuts": .array(cuts),
    ]
  }
}
