import LintelManifest
import LintelRules
import LintelSupport

extension Verdict {
  /// Workflow commands, which GitHub Actions shows on the lines of a pull request.
  var annotations: String {
    let prefix = checkoutPrefix
    let lines = findings.map { finding in
      let (file, title) = (
        Self.escape(Path.join(prefix, finding.location.file), also: ":,"), Self.escape(finding.rule, also: ":,")
      )
      let place = "file=\(file),line=\(finding.location.line),col=\(finding.location.column),title=\(title)"
      return
        "::\(finding.severity.rawValue) \(place)::\(Self.escape(finding.message.printable + "\n" + finding.fix.printable))"
    }
    return (lines + [summary]).text
  }

  private static func escape(_ text: String, also separators: String = "") -> String {
    text.escaping { scalar in
      guard ("%\n" + separators + "\r").unicodeScalars.contains(scalar) else { return nil }
      return "%" + String(scalar.value | 0x100, radix: 16, uppercase: true).dropFirst()
    }.printable
  }
}
