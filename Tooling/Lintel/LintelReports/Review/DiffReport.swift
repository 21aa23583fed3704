import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport

package enum DiffFormat: String, CaseIterable, Sendable {
  case text, markdown, json
}

/// What `lintel diff` prints.
package struct DiffReport {
  let diff: ArchitectureDiff
  let reference: String
  let base: String

  package init(_ diff: ArchitectureDiff, since reference: String, base: String) {
    self.diff = diff
    self.reference = reference
    self.base = base
  }

  package func render(_ format: DiffFormat, palette: Palette) -> String {
    switch format {
    case .text: text(palette)
    case .markdown: markdown
    case .json: json.document()
    }
  }

  private func text(_ palette: Palette) -> String {
    let outline = DiffOutline(diff, since: reference) { $0.printable }
    let sections = outline.sections.flatMap { ["", palette.paint($0.title, .bold)] + $0.items.map { "  " + $0 } }
    return ([outline.headline] + sections).text
  }

  /// Every list and every name is cut short, so that the whole fits in a comment whatever the change.
  private var markdown: String {
    let mostItems = 10
    let outline = DiffOutline(diff, since: reference) { $0.abbreviated.markdownCode }
    let sections = outline.sections.flatMap { section in
      let rest = section.items.count - mostItems
      let items = section.items.prefix(mostItems) + (rest > 0 ? ["… and \(rest) more"] : [])
      return ["", "**\(section.title)**", ""] + items.map { "- " + $0 }
    }
    return (["### Architecture", "", outline.headline] + DiffDiagram(diff).markdown + sections).text
  }

  private var json: JSON {
    let edges = { (edges: [Edge]) in
      JSON.array(edges.map { ["from": JSON($0.source.name), "to": JSON($0.target.name)] })
    }
    let findings = { (judged: [FindingWithWaiver]) in
      JSON.array(judged.map { $0.finding.json.adding(["waiver": JSON($0.waiver?.rawValue)]) })
    }
    let changes = diff.changedModules.map { change -> JSON in
      [
        "name": JSON(change.module.name), "key": JSON(change.key), "before": JSON(change.before),
        "after": JSON(change.after),
      ]
    }
    let shares = diff.shareChanges.map { change -> JSON in
      ["name": JSON(change.name), "before": change.before.json, "after": change.after.json]
    }
    return [
      "version": 1, "since": JSON(reference), "base": JSON(base), "changed": .bool(!diff.isEmpty),
      "added_modules": JSON(diff.addedModules.map(\.name)), "removed_modules": JSON(diff.removedModules.map(\.name)),
      "changed_modules": .array(changes), "added_edges": edges(diff.addedEdges),
      "removed_edges": edges(diff.removedEdges), "changed_policy": JSON(diff.changedPolicy),
      "new_findings": findings(diff.findings.new), "mended_findings": findings(diff.findings.fixed),
      "waived_findings": findings(diff.findings.waived), "owners": JSON(diff.owners),
      "rebuild_share": [
        "before": diff.averageShare.before.json, "after": diff.averageShare.after.json, "modules": .array(shares),
      ],
    ]
  }
}
