import LintelManifest
import LintelRules
import LintelSupport

extension CheckReport {
  /// - Parameter folder: The folder that is put in front of each path.
  func text(_ palette: Palette, pathsFrom folder: String) -> String {
    let lines = findings.flatMap { finding in
      let location = finding.location.below(folder).description.printable
      let place = palette.paint(location + ":", .bold)
      let color: Palette.Style = finding.severity == .error ? .red : .yellow
      let severity = palette.paint(finding.severity.rawValue + ":", color)
      let rule = palette.paint("[\(finding.rule.printable)]", .faint)
      return [
        "\(place) \(severity) \(finding.message.printable) \(rule)",
        "  \(palette.paint("fix:", .green)) \(finding.fix.printable)",
      ]
    }
    return (lines + [summary]).text
  }
}
