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
  /// What `check --fix` does about it.
  package var edit: ManifestEditor.Edit?
  /// Whether `check --fix` deletes the import that it is about.
  package var deletesImport: Bool = false
  /// For a forbidden import that has been explained, the names that the file takes from the module, sorted.
  package var uses: [String]?
  /// What `check --drift --fix` does about it.
  package var driftFix: Drift.Fix?
  /// The modules of a loop, with the first again at the end.
  package var loop: [String] = []

  /// What a waiver names it by, besides its rule and module.
  var subject: String? { target ?? symbol }

  package static func precedes(_ left: Finding, _ right: Finding) -> Bool {
    guard left.location == right.location else { return left.location < right.location }
    return (left.rule, left.message) < (right.rule, right.message)
  }
}
