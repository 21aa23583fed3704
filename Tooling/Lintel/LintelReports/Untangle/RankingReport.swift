import LintelManifest
import LintelSupport
import LintelUntangling

package enum RankingFormat: String, CaseIterable, Sendable {
  case text, json
}

/// The order in which folders can become modules, as advice for people or as data.
package struct RankingReport {
  /// The most rows that a section of the text has. The JSON has all.
  private static let mostRows: Int = 12
  private static let mostCommonBlockers: Int = 8

  private let ranking: ExtractionRanking

  package init(_ ranking: ExtractionRanking) { self.ranking = ranking }

  package func render(_ format: RankingFormat, palette: Palette) -> String {
    guard format == .text else {
      let json: JSON = ["version": 1, "candidates": .array(ranking.candidates.parallelMap(\.json))]
      return json.document()
    }
    let all = ranking.candidates
    let ready = all.filter(\.isReady)
    let later = all.filter { !$0.isReady && !$0.needsManualWork }
    let blocked = all.filter(\.needsManualWork)
    var lines = [summary(ready: ready, later: later)]
    lines += section("Ready now", rows: ready, palette) {
      "\($0.gain). It widens \($0.widens.counting("declaration"))."
    }
    lines += section("Ready after those", rows: later, palette) { candidate in
      "\(candidate.gain). It uses \(candidate.usedFolders.map(\.name).abridged())."
    }
    lines += section("Need work by hand first", rows: blocked, palette) { "\($0.gain). \($0.obstacle)" }
    lines += commonBlockers(palette)
    return (lines + ["", firstStep]).text
  }

  private func summary(ready: [ExtractionCandidate], later: [ExtractionCandidate]) -> String {
    let total = ranking.candidates.count.counting("folder")
    guard !ready.isEmpty else { return "Of \(total), none can become a module yet." }
    let following = later.isEmpty ? "" : ", and \(later.count) more after that"
    let lineCount = (ready + later).reduce(0) { $0 + $1.lines }
    return "Of \(total), \(ready.count) can become \(ready.count == 1 ? "a module" : "modules") now\(following). "
      + "A change to the rest then no longer rebuilds \(lineCount.counting("line"))."
  }

  private func section(
    _ title: String, rows: [ExtractionCandidate], _ palette: Palette, advice: (ExtractionCandidate) -> String
  ) -> [String] {
    guard !rows.isEmpty else { return [] }
    let shown = rows.prefix(Self.mostRows).map { ($0.module.name.printable, advice($0).printable) }
    let rest = rows.count - shown.count
    let more = rest > 0 ? ["  \(rest) more are in 'lintel extract --format json'."] : []
    return ["", palette.paint(title + ":", .bold)] + shown.columns(indent: "  ") + more
  }

  private func commonBlockers(_ palette: Palette) -> [String] {
    let rows = ranking.commonBlockers.prefix(Self.mostCommonBlockers).map { blocker, count in
      (
        blocker.name.printable,
        "\(count) folders use it. It is at \(blocker.location.file.printable):\(blocker.location.line)."
      )
    }
    guard !rows.isEmpty else { return [] }
    return ["", palette.paint("These are in the way of the most folders:", .bold)] + rows.columns(indent: "  ")
  }

  private var firstStep: String {
    guard let first = ranking.candidates.first else { return "No folder module has a Swift file." }
    let command = ["lintel", "extract", first.module.name, "--dry-run"].shellCommand
    guard !first.isReady else { return "Start with: \(command)" }
    return "Start with \(first.module.name.printable). This lists what to move or to pass in: \(command)"
  }
}

extension ExtractionCandidate {
  /// What its host no longer compiles, such as "1200 lines, 4% of App".
  fileprivate var gain: String {
    let percent = lines * 100 / max(hostLines, 1)
    return "\(lines.counting("line")), \(percent > 0 ? "\(percent)%" : "under 1%") of \(module.host.name)"
  }

  fileprivate var obstacle: String {
    var parts: [String] = []
    if !hostBlockers.isEmpty {
      parts.append("It uses \(hostBlockers.map(\.name).unique().abridged(to: 2)) from \(module.host.name).")
    }
    let inLoop = blockers.filter { loop.contains($0.module) }
    if !inLoop.isEmpty {
      let partners = inLoop.map(\.module.name).unique().abridged(to: 2)
      let names = inLoop.map(\.name).unique().abridged(to: 2)
      parts.append("It is in a loop with \(partners), because it uses \(names).")
    }
    if parts.isEmpty { parts.append("It waits for \(usedFolders.map(\.name).abridged(to: 2)).") }
    return parts.joined(separator: " ")
  }

  fileprivate var json: JSON {
    let described = blockers.map { blocker -> JSON in
      [
        "module": JSON(blocker.module.name),
        "name": JSON(blocker.name),
        "file": JSON(blocker.location.file),
        "line": JSON(blocker.location.line),
      ]
    }
    return ["name": JSON(module.name), "lines": JSON(lines), "widens": JSON(widens), "blockers": .array(described)]
  }
}
