import LintelManifest
import LintelRules
import LintelSupport

extension CheckReport {
  /// Workflow commands, which GitHub Actions shows on the lines of a pull request.
  ///
  /// Each message repeats its place, since GitHub shows only ten annotations a step and logs only the messages.
  var annotations: String {
    let prefix = checkoutPrefix
    let lines = findings.map { finding in
      let location = finding.location.below(prefix)
      let file = Self.escape(location.file, also: ":,")
      let title = Self.escape(finding.rule, also: ":,")
      let position = "line=\(location.line),col=\(location.column)"
      let properties = "file=\(file),\(position),title=\(title)"
      let headline = "\(location): \(finding.message)".printable
      let message = Self.escape(headline + "\n" + finding.fix.printable)
      return "::\(finding.severity.rawValue) \(properties)::\(message)"
    }
    return (lines + [summary]).text
  }

  private static func escape(_ text: String, also separators: String = "") -> String {
    let reserved = ("%\n" + separators + "\r").unicodeScalars
    let escaped = text.escaping { reserved.contains($0) ? $0.percentEscapes : nil }
    return escaped.printable
  }
}
