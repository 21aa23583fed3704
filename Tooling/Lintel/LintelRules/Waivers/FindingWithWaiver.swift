import LintelSupport

/// A finding, with what allows it for now.
package struct FindingWithWaiver: Sendable {
  package enum Waiver: String, Sendable {
    case exception, baseline

    /// What follows "allowed by".
    package var phrase: String { self == .baseline ? "the baseline" : "an exception" }
  }

  package let finding: Finding
  /// Nil for one that the check reports.
  package let waiver: Waiver?
}

extension CheckResult {
  /// The findings that are reported, and then those that are waived.
  package var allFindings: [FindingWithWaiver] {
    findings.map { FindingWithWaiver(finding: $0, waiver: nil) }
      + excepted.map { FindingWithWaiver(finding: $0, waiver: .exception) }
      + baselined.map { FindingWithWaiver(finding: $0, waiver: .baseline) }
  }
}

extension Inspection {
  /// The findings, with the uses and the fix of each that is about a forbidden edge or a loop.
  package func explain(_ judged: [FindingWithWaiver]) throws -> [FindingWithWaiver] {
    guard let explained = try explaining(judged.map(\.finding)) else { return judged }
    let byPlace = Dictionary(grouping: explained.findings, by: \.location)
    return judged.map { plain in
      let finding = byPlace[plain.finding.location]?.first { $0.baselineKey == plain.finding.baselineKey }
      return FindingWithWaiver(finding: finding ?? plain.finding, waiver: plain.waiver)
    }
  }
}
