import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

/// The result of `lintel check`, ready to print.
package struct CheckReport {
  let checkResult: CheckResult
  /// Nil unless findings are grouped.
  let groups: [FindingGroup]?
  /// One for each entry of the report.
  let findings: [Finding]

  package init(_ checkResult: CheckResult, isGrouped: Bool) {
    self.checkResult = checkResult
    groups = isGrouped ? FindingGroup.all(of: checkResult.findings) : nil
    findings = groups?.map(\.summary) ?? checkResult.findings
  }

  package func render(_ format: CheckFormat, strict: Bool, palette: Palette, version: String) -> String {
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

  /// Where the root lies in its git checkout. Code hosts want paths from the top of that.
  var checkoutPrefix: String {
    let root = inspection.repository.root
    return Git.topLevel(above: root).flatMap { Path.relative(root, to: $0) } ?? ""
  }

  var summary: String {
    let severities = [(checkResult.count(of: .error), "error"), (checkResult.count(of: .warning), "warning")]
    let counts = severities.filter { $0.0 > 0 }.map { $0.counting($1) }
    let waivers = [(checkResult.excepted.count, "by exceptions"), (checkResult.baselined.count, "by the baseline")]
    let waived = waivers.filter { $0.0 > 0 }.map { "\($0) \($1)" }
    let scope = [
      inspection.repository.manifest.modules.count.counting("module"), inspection.fileCount.counting("file"),
      inspection.importCount.counting("import"),
    ]
    let grouping = groups.flatMap { $0.isEmpty ? nil : " They are shown as \($0.count.counting("group"))." } ?? ""
    return "\(counts.isEmpty ? "No findings" : counts.listed()) in \(scope.listed()).\(grouping)"
      + (waived.isEmpty ? "" : " Allowed: \(waived.listed()).")
  }
}
