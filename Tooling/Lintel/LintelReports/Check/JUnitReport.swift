import LintelManifest
import LintelRules
import LintelSources
import LintelSupport

extension CheckReport {
  /// One test case for each finding, and a passing one for each module that has none.
  ///
  /// A case fails exactly when its finding fails the check, so a warning fails only under `--strict`.
  func junit(strict: Bool) -> String {
    let isFailure = { (finding: Finding) in strict || finding.severity == .error }
    let faulty = Set(checkResult.findings.compactMap(\.module))
    let clean = inspection.repository.manifest.modules.map(\.name).filter { !faulty.contains($0) }
    let cases =
      findings.map { finding in
        let place = finding.location.description.xml
        let message = finding.message.xml
        let detail = "\(place): \(finding.severity.rawValue): \(message)&#10;fix: \(finding.fix.xml)"
        let body =
          isFailure(finding)
          ? "<failure type=\"\(finding.rule.xml)\" message=\"\(message)\">\(detail)</failure>"
          : "<system-out>\(detail)</system-out>"
        let names = "classname=\"\((finding.module ?? "repository").xml)\" name=\"\(finding.rule.xml) at \(place)\""
        return
          "    <testcase \(names) file=\"\(finding.location.file.xml)\" line=\"\(finding.location.line)\">\(body)</testcase>"
      } + clean.map { "    <testcase classname=\"\($0.xml)\" name=\"architecture\"/>" }
    let totals =
      "name=\"lintel\" tests=\"\(cases.count)\" failures=\"\(findings.count(where: isFailure))\" errors=\"0\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(totals)>
        <testsuite \(totals)>
      \(cases.text)  </testsuite>
      </testsuites>

      """
  }
}
