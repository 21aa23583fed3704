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
    let modulesWithFindings = Set(checkResult.findings.compactMap(\.module))
    let modules = inspection.repository.manifest.modules.map(\.name)
    let cleanModules = modules.filter { !modulesWithFindings.contains($0) }
    let findingCases = findings.map { $0.junitTestCase(isFailure: isFailure($0)) }
    let passingCases = cleanModules.map { module in
      #"<testcase classname="\#(module.xml)" name="architecture"/>"#
    }
    let cases = (findingCases + passingCases).map { "    " + $0 }
    let failures = findings.count(where: isFailure)
    let totals = #"tests="\#(cases.count)" failures="\#(failures)" errors="0""#
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites name="lintel" \(totals)>
        <testsuite name="lintel" \(totals)>
      \(cases.text)  </testsuite>
      </testsuites>

      """
  }
}

extension Finding {
  fileprivate func junitTestCase(isFailure: Bool) -> String {
    let place = location.description.xml
    let message = message.xml
    let detail = "\(place): \(severity.rawValue): \(message)&#10;fix: \(fix.xml)"
    let body =
      isFailure
      ? #"<failure type="\#(rule.xml)" message="\#(message)">\#(detail)</failure>"#
      : "<system-out>\(detail)</system-out>"
    let className = (module ?? "repository").xml
    let names = #"classname="\#(className)" name="\#(rule.xml) at \#(place)""#
    let position = #"file="\#(location.file.xml)" line="\#(location.line)""#
    return "<testcase \(names) \(position)>\(body)</testcase>"
  }
}
