import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The result of `lintel check`, ready to print.
package struct CheckReport {
  let checkResult: CheckResult
  /// Nil unless findings are grouped.
  let groups: [FindingGroup]?
  /// One finding for each entry of the report. A group is represented by its summary.
  let findings: [Finding]

  package init(_ checkResult: CheckResult, isGrouped: Bool) {
    self.checkResult = checkResult
    groups = isGrouped ? FindingGroup.all(of: checkResult.findings) : nil
    findings = groups?.map(\.summary) ?? checkResult.findings
  }

  package func render(
    _ format: CheckFormat, strict: Bool, palette: Palette, version: String
  ) -> String {
    switch format {
    case .text: text(palette, pathsFrom: "")
    case .xcode: text(Palette(isColored: false), pathsFrom: inspection.repository.root)
    case .json: json.document()
    case .sarif: sarif(version: version).document(levels: 4)
    case .github: annotations
    case .junit: junit(strict: strict)
    }
  }

  var inspection: Inspection { checkResult.inspection }

  /// Where the root lies in its git checkout. Code hosts expect paths from the top of the checkout.
  var checkoutPrefix: String {
    let root = inspection.repository.root
    return Git.topLevel(above: root).flatMap { Path.relative(root, to: $0) } ?? ""
  }

  /// The last line of a report, such as "1 error in 6 modules, 8 files and 10 imports."
  var summary: String {
    let scope = [
      inspection.repository.manifest.modules.count.counting("module"),
      inspection.fileCount.counting("file"),
      inspection.importCount.counting("import"),
    ]
    var summary = "\(findingCounts) in \(scope.listed())."
    if let groups, !groups.isEmpty {
      summary += " They are shown as \(groups.count.counting("group"))."
    }
    if let waiverCounts { summary += " Allowed: \(waiverCounts)." }
    return summary
  }

  private var findingCounts: String {
    let counts = [
      (count: checkResult.count(of: .error), noun: "error"),
      (count: checkResult.count(of: .warning), noun: "warning"),
    ]
    let phrases = counts.filter { $0.count > 0 }.map { $0.count.counting($0.noun) }
    return phrases.isEmpty ? "No findings" : phrases.listed()
  }

  /// Nil if no finding is waived.
  private var waiverCounts: String? {
    let counts = [
      (count: checkResult.excepted.count, waiver: "exceptions"),
      (count: checkResult.baselined.count, waiver: "the baseline"),
    ]
    let phrases = counts.filter { $0.count > 0 }.map { "\($0.count) by \($0.waiver)" }
    return phrases.isEmpty ? nil : phrases.listed()
  }
}
