import LintelManifest
import LintelSources
import LintelSupport

/// The findings of an inspection after the exceptions and the baseline have been applied.
package struct CheckResult: Sendable {
  private static let emptyModuleRule: String = EmptyModule().info.id

  package let inspection: Inspection
  /// The findings to report, sorted by file and line.
  package private(set) var findings: [Finding] = []
  /// The findings that an exception allows.
  package private(set) var excepted: [Finding] = []
  /// The findings that the baseline allows.
  package private(set) var baselined: [Finding] = []
  /// The locations of the exceptions that match no finding.
  package private(set) var staleExceptions: Set<Location> = []
  /// The baseline without the findings that have been fixed, or nil if none has.
  package private(set) var shrunkBaseline: Baseline?
  /// The findings of `empty-module`, waived or not.
  private let missingSources: [Finding]

  package init(_ inspection: Inspection, baseline: Baseline?, today: Day) {
    self.inspection = inspection
    let manifest = inspection.repository.manifest
    findings = inspection.findings
    missingSources = findings.filter { $0.rule == Self.emptyModuleRule }
    var waiverFindings = applyExceptions(manifest.exceptions, today: today)
    if let baseline { waiverFindings += apply(baseline) }
    guard !waiverFindings.isEmpty else { return }
    let graded = waiverFindings.map(manifest.applyingSeverity)
    findings += graded.filter { $0.severity != .off }
    findings.sort(by: Finding.precedes)
  }

  /// The findings that a baseline can record.
  ///
  /// An empty module is left out, because recording it would let every later check pass without its sources.
  package var recordableFindings: [Finding] {
    findings.filter { finding in
      if Catalog.unwaivable.contains(finding.rule) { return false }
      return finding.rule != Self.emptyModuleRule || finding.module == nil
    }
  }

  /// The result with only the findings in these files and folders.
  package func narrowed(to paths: [String]) -> CheckResult {
    var narrowed = self
    narrowed.findings.removeAll { finding in
      !paths.contains { Path.isInside(finding.location.file, $0) }
    }
    return narrowed
  }

  /// The result with only the findings of these rules.
  func narrowed(toRules ids: [String]) -> CheckResult {
    var narrowed = self
    narrowed.findings.removeAll { !ids.contains($0.rule) }
    return narrowed
  }

  package func count(of severity: Severity) -> Int {
    findings.count { $0.severity == severity }
  }

  /// A waiver is not stale while its rule does not run, or while its module's sources are missing.
  private func canBeStale(rule: String, module: String?) -> Bool {
    guard !inspection.rules.disabledIDs.contains(rule) else { return false }
    guard let module, rule != Self.emptyModuleRule else { return true }
    let isDeclared = inspection.repository.manifest.module(named: module) != nil
    // A module that is not declared may be in a submodule that is not checked out.
    return !missingSources.contains { finding in
      finding.module == module || (finding.module == nil && !isDeclared)
    }
  }

  /// Moves the waived findings to `excepted`, and returns a finding for each expired or stale exception.
  private mutating func applyExceptions(
    _ exceptions: [Exception], today: Day
  ) -> [Finding] {
    guard !exceptions.isEmpty else { return [] }
    let active = exceptions.filter { $0.until >= today }
    let expired = exceptions.filter { $0.until < today }
    var used: Set<Location> = []
    var kept: [Finding] = []
    for finding in findings {
      let matching = active.filter { $0.waives(finding) }
      used.formUnion(matching.map(\.location))
      if matching.isEmpty { kept.append(finding) } else { excepted.append(finding) }
    }
    findings = kept
    let unused = active.filter { !used.contains($0.location) }
    let stale = unused.filter { canBeStale(rule: $0.rule, module: $0.module) }
    staleExceptions = Set(stale.map(\.location))
    return expired.map(ExpiredException().finding)
      + stale.map(StaleException().finding)
  }

  /// Moves the waived findings to `baselined`, and returns a finding for each stale entry.
  private mutating func apply(_ baseline: Baseline) -> [Finding] {
    let limits = Dictionary(
      uniqueKeysWithValues: baseline.entries.map { ($0.key, $0.count) })
    var counts: [Baseline.Key: Int] = [:]
    for finding in findings { counts[finding.baselineKey, default: 0] += 1 }
    var kept: [Finding] = []
    for var finding in findings {
      let limit = limits[finding.baselineKey] ?? 0
      let count = counts[finding.baselineKey] ?? 0
      if count <= limit {
        baselined.append(finding)
        continue
      }
      // A count cannot tell which of the findings is the new one, so all are shown.
      if limit > 0 {
        finding.message += " (the baseline allows \(limit) of these \(count))"
      }
      kept.append(finding)
    }
    findings = kept
    return shrink(baseline, to: counts)
  }

  /// Sets `shrunkBaseline`, and returns a finding for each entry that allows more findings than there are.
  private mutating func shrink(
    _ baseline: Baseline, to counts: [Baseline.Key: Int]
  ) -> [Finding] {
    var entries = baseline.entries
    var stale: [Finding] = []
    for (index, entry) in baseline.entries.enumerated() {
      let key = entry.key
      guard canBeStale(rule: key.rule, module: key.module) else { continue }
      let count = counts[key] ?? 0
      guard count < entry.count else { continue }
      entries[index].count = count
      stale.append(StaleBaseline().finding(for: entry, found: count))
    }
    if !stale.isEmpty { shrunkBaseline = Baseline(entries: entries) }
    return stale
  }
}
