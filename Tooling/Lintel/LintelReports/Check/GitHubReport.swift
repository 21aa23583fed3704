import LintelManifest
import LintelRules
import LintelSupport

extension CheckReport {
  /// Workflow commands, which GitHub Actions shows on the lines of a pull request.
  ///
  /// It shows only ten of a step there, and its log has only the messages. So each message repeats its place.
  var annotations: String {
    let prefix = checkoutPrefix
    let lines = findings.map { finding in
      let location = finding.location.below(prefix)
      let file = Self.escape(location.file, also: ":,")
      let title = Self.escape(finding.rule, also: ":,")
      let place = "file=\(file),line=\(location.line),col=\(location.column),title=\(title)"
      let message = "\(location): \(finding.message)".printable + "\n" + finding.fix.printable
      return "::\(finding.severity.rawValue) \(place)::\(Self.escape(message))"
    }
    return (lines + [summary]).text
  }

  private static func escape(_ text: String, also separators: String = "") -> String {
    text.escaping { scalar in
      guard ("%\n" + separators + "\r").unicodeScalars.contains(scalar) else { return nil }
      return scalar.percentEscapes
    }.printable
  }
}
