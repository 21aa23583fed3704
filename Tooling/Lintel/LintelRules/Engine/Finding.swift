import LintelBuilds
import LintelManifest
import LintelSupport

/// One place where a repository breaks a rule.
package struct Finding: Sendable {
  package let rule: String
  package var severity: Severity
  package let location: Location
  package var module: String?
  /// The module or framework at the other end of an edge.
  package var target: String?
  /// The name in the code that the finding is about.
  package var symbol: String?
  package var message: String
  package var fix: String
  /// The edit to modules.yaml with which `check --fix` fixes the finding.
  package var edit: ManifestEditor.Edit?
  /// Whether `check --fix` deletes the offending import.
  package var deletesImport: Bool = false
  /// The names that the file uses of the target, sorted. A forbidden use and an explained forbidden import have them.
  package var uses: [String]?
  /// The change with which `check --drift --fix` fixes the finding.
  package var driftFix: Drift.Fix?
  /// The modules of a loop, with the first again at the end.
  package var loop: [String] = []

  /// The name that an exception's `target` is compared with.
  var subject: String? { target ?? symbol }

  package static func precedes(_ left: Finding, _ right: Finding) -> Bool {
    guard left.location == right.location else {
      return left.location < right.location
    }
    return (left.rule, left.message) < (right.rule, right.message)
  }
}
