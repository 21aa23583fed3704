import LintelManifest
import LintelRules
import LintelSupport
import LintelSyntax

extension Workspace {
  /// The files that get diagnostics: those that are open, and the one that keeps the repository from being checked.
  var reportedPaths: [String] {
    var paths = documents.keys.sorted()
    if let failure, documents[failure.path] == nil { paths.append(failure.path) }
    return paths
  }

  func diagnostics(for path: String) -> [Diagnostic] {
    let ofFindings = findings(in: path).map(\.diagnostic)
    guard let failure else { return ofFindings }
    if path == failure.path {
      let location = failure.location ?? Location(path)
      return [diagnostic(for: failure, at: location, severity: .error)] + ofFindings
    }
    // An unchecked file gets a warning, because a file with no diagnostics looks as if it had passed.
    guard isUnchecked(path) else { return ofFindings }
    let prefix = "This file is not checked. In \(failure.path): "
    let warning = diagnostic(for: failure, at: Location(path), severity: .warning, prefix: prefix)
    return [warning] + ofFindings
  }

  /// The findings in an open document, each with its diagnostic.
  func findings(in path: String) -> [(finding: Finding, diagnostic: Diagnostic)] {
    guard let document = documents[path] else { return [] }
    // While modules.yaml is broken, the findings in it are about an earlier text.
    if failure != nil, path == Manifest.fileName { return [] }
    let findings = checkResult?.findings.filter { $0.location.file == path } ?? []
    let imports = document.isSwift && !findings.isEmpty ? document.text.imports : []
    return findings.map { finding in
      let statement = imports.first { $0.written.isAt(finding.location) }
      let diagnostic = Diagnostic(
        range: statement?.range ?? document.text.range(ofWordAt: finding.location),
        severity: finding.severity,
        code: finding.rule,
        message: Self.message(finding.message, fix: finding.fix))
      return (finding, diagnostic)
    }
  }

  /// Whether this is an open source file that the last successful check did not cover.
  private func isUnchecked(_ path: String) -> Bool {
    guard path != Manifest.fileName, scopes(compiling: path).isEmpty else { return false }
    return documents[path]?.isCheckedAsTyped == true
  }

  private func diagnostic(
    for failure: Failure,
    at location: Location,
    severity: Severity,
    prefix: String = ""
  ) -> Diagnostic {
    let text = (try? text(of: location.file)) ?? DocumentText("")
    return Diagnostic(
      range: text.range(ofWordAt: location),
      severity: severity,
      code: Diagnostic.failureCode,
      message: Self.message(prefix + failure.cause, fix: failure.remedy))
  }

  private static func message(_ text: String, fix: String) -> String {
    "\(text.printable)\nFix: \(fix.printable)"
  }
}

extension Failure {
  /// The file in which the editor shows the failure.
  fileprivate var path: String { location?.file ?? Manifest.fileName }
}

extension Import {
  func isAt(_ location: Location) -> Bool {
    position.line == location.line && position.column == location.column
  }
}
