import LintelManifest
import LintelRules
import LintelSupport
import LintelUnused

/// What `lintel unused` prints. Only the text differs from that of `lintel check`: it opens with a summary.
package struct UnusedReport {
  private static let longestList: Int = 10

  private let check: UnusedCheck

  package init(_ check: UnusedCheck) { self.check = check }

  package func render(_ format: CheckFormat, palette: Palette, version: String) -> String {
    let report = CheckReport(check.result, isGrouped: false)
    let findings = report.render(format, strict: true, palette: palette, version: version)
    return format == .text ? summary(palette) + findings : findings
  }

  private func summary(_ palette: Palette) -> String {
    let dead = check.items.filter { $0.problem == .dead }
    guard !dead.isEmpty else { return "" }
    let owned = dead.compactMap { item in item.scope.module.owner.map { ($0, item.lineCount) } }
    let types = dead.filter(\.isType).map { ("\($0.symbol) (\($0.location.file))", $0.lineCount) }
    let tables = [
      ("Lines by module", dead.map { ($0.scope.module.name, $0.lineCount) }),
      ("Lines by owner", owned),
      ("Largest dead types", types),
      ("Files with the most dead lines", dead.flatMap(\.lines).map { ($0.path, $0.count) }),
    ]
    let total = dead.reduce(0) { $0 + $1.lineCount }
    var lines = ["\(total.counting("line")) in \(dead.count.counting("unused declaration")) could go.", ""]
    for (title, rows) in tables where !rows.isEmpty {
      lines += [palette.paint(title, .bold)] + table(of: rows) + [""]
    }
    return lines.text
  }

  /// The sum for each name, with the largest first.
  private func table(of rows: [(String, Int)]) -> [String] {
    let sums = Dictionary(rows, uniquingKeysWith: +).sorted { ($1.value, $0.key) < ($0.value, $1.key) }
    var cells = sums.prefix(Self.longestList).map { [$0.key.printable, String($0.value)] }
    let rest = sums.dropFirst(Self.longestList)
    if !rest.isEmpty {
      cells.append(["\(rest.count) more", String(rest.reduce(0) { $0 + $1.value })])
    }
    return cells.figureTable
  }
}

extension UseChain {
  /// What `lintel unused --explain` prints for one declaration.
  package var text: String {
    let last = steps[steps.count - 1]
    let subject = "\(last.symbol) (\(last.location.file):\(last.location.line))".printable
    guard let root else { return "\(subject) is unused: no root reaches it.\n" }
    let rows = steps.enumerated().map { position, step in
      let parts = [step.symbol, position == 0 ? root.phrase : ""].filter { !$0.isEmpty }
      return ("\(step.location.file):\(step.location.line)".printable, parts.joined(separator: ": ").printable)
    }
    let verdict = root == .test ? "is used only by tests" : "is used"
    return (["\(subject) \(verdict):"] + rows.columns(indent: "  ")).text
  }
}
