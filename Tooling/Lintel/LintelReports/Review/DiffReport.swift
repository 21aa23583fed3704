import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport
import LintelUnused

package enum DiffFormat: String, CaseIterable, Sendable {
  case text, markdown, json
}

/// What `lintel diff` prints.
package struct DiffReport {
  let diff: ArchitectureDiff
  let leftDead: [UnusedItem]
  let reference: String
  let base: String

  package init(_ diff: ArchitectureDiff, leftDead: [UnusedItem], since reference: String, base: String) {
    self.leftDead = leftDead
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
    let sections = (outline.sections + outline.sections(forDead: leftDead)).flatMap { section in
      ["", palette.paint(section.title, .bold)] + section.items.map { "  " + $0 }
    }
    return ([outline.headline] + sections).text
  }

  /// Long lists and names are cut short, so that the report always fits in a pull request comment.
  private var markdown: String {
    let maxItems = 10
    let outline = DiffOutline(diff, since: reference) { $0.abbreviated.markdownCode }
    let sections = (outline.sections + outline.sections(forDead: leftDead)).flatMap { section in
      var items = Array(section.items.prefix(maxItems))
      let unlisted = section.items.count - items.count
      if unlisted > 0 { items.append("… and \(unlisted) more") }
      return ["", "**\(section.title)**", ""] + items.map { "- " + $0 }
    }
    let header = ["### Architecture", "", outline.headline]
    return (header + DiffDiagram(diff).markdown + sections).text
  }

  private var json: JSON {
    let changes = diff.changedModules.map { change -> JSON in
      [
        "name": JSON(change.module.name),
        "key": JSON(change.key),
        "before": JSON(change.before),
        "after": JSON(change.after),
      ]
    }
    let shares = diff.shareChanges.map { change -> JSON in
      ["name": JSON(change.name), "before": change.before.json, "after": change.after.json]
    }
    return [
      "version": 1,
      "since": JSON(reference),
      "base": JSON(base),
      "changed": .bool(!diff.isEmpty),
      "added_modules": JSON(diff.addedModules.map(\.name)),
      "removed_modules": JSON(diff.removedModules.map(\.name)),
      "changed_modules": .array(changes),
      "added_edges": .array(diff.addedEdges.map(\.json)),
      "removed_edges": .array(diff.removedEdges.map(\.json)),
      "changed_policy": JSON(diff.changedPolicy),
      "new_findings": .array(diff.findings.new.map(\.json)),
      "mended_findings": .array(diff.findings.fixed.map(\.json)),
      "waived_findings": .array(diff.findings.waived.map(\.json)),
      "left_dead": .array(leftDead.map(\.json)),
      "owners": JSON(diff.owners),
      "rebuild_share": [
        "before": diff.averageShare.before.json,
        "after": diff.averageShare.after.json,
        "modules": .array(shares),
      ],
    ]
  }
}

extension Edge {
  var json: JSON { ["from": JSON(source.name), "to": JSON(target.name)] }
}

extension FindingWithWaiver {
  fileprivate var json: JSON {
    finding.json.adding(["waiver": JSON(waiver?.rawValue)])
  }
}

extension UnusedItem {
  fileprivate var json: JSON {
    [
      "symbol": JSON(symbol),
      "module": JSON(scope.module.name),
      "file": JSON(location.file),
      "line": JSON(location.line),
      "lines": JSON(lineCount),
    ]
  }
}
