import LintelSupport

/// A finding, with the waiver that allows it, if there is one.
package struct FindingWithWaiver: Sendable {
  package enum Waiver: String, Sendable {
    case exception, baseline

    /// The words that follow "allowed by" in a report.
    package var phrase: String {
      self == .baseline ? "the baseline" : "an exception"
    }
  }

  package let finding: Finding
  /// Nil for a finding that the check reports.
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
  /// The same findings, with the used names and a specific fix added to each that is about a forbidden edge or a loop.
  package func explain(
    _ entries: [FindingWithWaiver], with explainer: FindingExplainer? = nil
  ) throws -> [FindingWithWaiver] {
    guard let explained = try explaining(entries.map(\.finding), with: explainer) else {
      return entries
    }
    let byLocation = Dictionary(grouping: explained.findings, by: \.location)
    return entries.map { entry in
      let original = entry.finding
      let candidates = byLocation[original.location]
      let match = candidates?.first { $0.baselineKey == original.baselineKey }
      return FindingWithWaiver(finding: match ?? original, waiver: entry.waiver)
    }
  }
}
