import LintelManifest
import LintelRules
import LintelSupport
import LintelSyntax

/// A finding or a failure, at its range in a document.
struct Diagnostic: Equatable {
  /// The `code` of a failure, where a finding has its rule.
  static let failureCode: String = "cannot-check"

  let range: TextRange
  let severity: Severity
  let code: String
  let message: String

  var json: JSON {
    [
      "range": range.json, "severity": severity == .error ? 1 : 2, "code": JSON(code), "source": "lintel",
      "message": JSON(message),
    ]
  }
}

extension Workspace {
  /// The files that get diagnostics: those that are open, and the one that keeps the repository from being checked.
  var reportedPaths: [String] { (documents.keys.sorted() + (failure.map { [$0.path] } ?? [])).unique() }

  func diagnostics(for path: String) -> [Diagnostic] {
    let ofFindings = findings(in: path).map(\.diagnostic)
    guard let failure else { return ofFindings }
    // A file that shows nothing would look as if it had passed.
    let isUnchecked =
      path != Manifest.fileName && scopes(compiling: path).isEmpty && documents[path]?.isCheckedAsTyped == true
    guard path == failure.path || isUnchecked else { return ofFindings }

    let text = (try? text(of: path)) ?? DocumentText("")
    let place = path == failure.path ? failure.location : nil
    let subject = path == failure.path ? "" : "This file is not checked. In \(failure.path): "
    let diagnostic = Diagnostic(
      range: text.range(ofWordAt: place ?? Location(path)), severity: path == failure.path ? .error : .warning,
      code: Diagnostic.failureCode, message: Self.message(subject + failure.cause, fix: failure.remedy))
    return [diagnostic] + ofFindings
  }

  /// The findings in an open document, each as the editor is told of it.
  func findings(in path: String) -> [(finding: Finding, diagnostic: Diagnostic)] {
    // While modules.yaml is broken, the findings in it are about an earlier text.
    guard let document = documents[path], failure == nil || path != Manifest.fileName else { return [] }
    let findings = checkResult?.findings.filter { $0.location.file == path } ?? []
    let imports = document.isSwift && !findings.isEmpty ? document.text.imports : []
    return findings.map { finding in
      let statement = imports.first { $0.written.stands(at: finding.location) }
      let diagnostic = Diagnostic(
        range: statement?.range ?? document.text.range(ofWordAt: finding.location), severity: finding.severity,
        code: finding.rule, message: Self.message(finding.message, fix: finding.fix))
      return (finding, diagnostic)
    }
  }

  private static func message(_ text: String, fix: String) -> String {
    "\(text.printable)\nFix: \(fix.printable)"
  }
}

extension Failure {
  /// The file that it is shown in.
  fileprivate var path: String { location?.file ?? Manifest.fileName }
}

extension Import {
  func stands(at location: Location) -> Bool { position.line == location.line && position.column == location.column }
}
