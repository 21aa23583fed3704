import LintelManifest
import LintelSupport

/// A finding or a failure, at its range in a document.
struct Diagnostic: Equatable {
  /// The `code` of a failure. The code of a finding is its rule's id.
  static let failureCode: String = "cannot-check"

  let range: TextRange
  let severity: Severity
  let code: String
  let message: String

  var json: JSON {
    [
      "range": range.json,
      "severity": severity == .error ? 1 : 2,
      "code": JSON(code),
      "source": "lintel",
      "message": JSON(message),
    ]
  }
}
