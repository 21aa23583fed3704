import LintelManifest
import LintelRules
import LintelSupport

/// Colour for a terminal, or none.
package struct Palette: Sendable {
  package enum Style: String, Sendable {
    case bold = "1"
    case faint = "2"
    case red = "1;31"
    case green = "32"
    case yellow = "1;33"
  }

  private let isColored: Bool

  package init(isColored: Bool) { self.isColored = isColored }

  package func paint(_ text: String, _ style: Style) -> String {
    isColored ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }
}

extension CheckReport {
  /// - Parameter folder: What each path is joined to.
  func text(_ palette: Palette, pathsFrom folder: String) -> String {
    let lines = findings.flatMap { finding in
      let place = palette.paint(finding.location.below(folder).description.printable + ":", .bold)
      let severity = palette.paint(finding.severity.rawValue + ":", finding.severity == .error ? .red : .yellow)
      return [
        "\(place) \(severity) \(finding.message.printable) \(palette.paint("[\(finding.rule.printable)]", .faint))",
        "  \(palette.paint("fix:", .green)) \(finding.fix.printable)",
      ]
    }
    return (lines + [summary]).text
  }
}
