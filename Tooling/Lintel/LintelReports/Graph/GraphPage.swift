import LintelGraph
import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension GraphView {
  /// One file that needs no network. Names reach the page as JSON, and the script sets them as text.
  func html() throws -> String {
    let title = Path.name(of: verdict.inspection.repository.root).xml
    let data = try pageData().inline.escaping { $0 == "<" ? "\\u003c" : nil }
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>Modules of \(title)</title>
      <style>
      \(Self.style)
      </style>
      </head>
      <body>
      <header>
        <div><h1>\(title)</h1><p id="totals"></p></div>
        <input id="search" type="search" placeholder="Search by module, owner or group" aria-label="Search">
        <label><input id="faulty" type="checkbox"> Only violations</label>
      </header>
      <main><div id="board"><svg id="lines" aria-hidden="true"></svg></div></main>
      <aside id="panel" aria-live="polite"></aside>
      <script id="data" type="application/json">\(data)</script>
      <script>
      \(Self.script)
      </script>
      </body>
      </html>

      """
  }

  private func pageData() throws -> JSON {
    let root = verdict.inspection.repository.root
    let shown = Set(modules.map(\.name))
    let groups: [([Finding], String?)] = [
      (verdict.findings, nil), (verdict.excepted, "exception"), (verdict.baselined, "baseline"),
    ]
    let explained = try verdict.inspection.explaining(groups.flatMap(\.0))?.findings ?? []
    let explanations = Dictionary(grouping: explained, by: \.location)
    var texts: [String: [String]] = [:]
    func line(at location: Location) -> String {
      let lines = texts[location.file] ?? ((try? TextFile(reading: location.file, in: root))?.text.lines ?? [])
      texts[location.file] = lines
      return String(lines.dropFirst(location.line - 1).first?.trimmed.prefix(200) ?? "")
    }
    let findings = groups.flatMap { findings, waiver in
      findings.filter { $0.module.map(shown.contains) ?? true }.map { finding -> JSON in
        let explanation = explanations[finding.location]?.first { $0.rule == finding.rule } ?? finding
        return [
          "module": JSON(finding.module), "rule": JSON(finding.rule), "isError": .bool(finding.severity == .error),
          "place": "\(finding.location.file):\(finding.location.line)", "source": JSON(line(at: finding.location)),
          "message": JSON(finding.message), "edges": .array(finding.edges.map { JSON($0) }), "waiver": JSON(waiver),
          "isMendable": .bool(finding.edit != nil), "uses": JSON(explanation.uses ?? []), "fix": JSON(explanation.fix),
        ]
      }
    }
    let outgoing = Dictionary(grouping: edges, by: \.source)
    let entries = modules.map { module -> JSON in
      [
        "name": JSON(module.name), "kind": JSON(module.kind.name), "path": JSON(Path.display(module.path)),
        "owner": JSON(module.owner), "group": JSON(module.group),
        "needs": JSON(outgoing[module, default: []].map(\.target.name)),
      ]
    }
    return ["kinds": JSON(rows.map(\.kind.name)), "modules": .array(entries), "findings": .array(findings)]
  }
}
