import LintelManifest
import LintelSources
import LintelSupport

/// What is left of an inspection once exceptions and the baseline have been applied.
package struct CheckResult: Sendable {
  private static let emptyModule: String = EmptyModule().info.id

  package let inspection: Inspection
  /// In order of file and line.
  package private(set) var findings: [Finding] = []
  /// The findings that an exception allows.
  package private(set) var excepted: [Finding] = []
  /// The findings that the baseline allows.
  package private(set) var baselined: [Finding] = []
  /// Where the exceptions that match nothing stand.
  package private(set) var staleExceptions: Set<Location> = []
  /// The baseline without what has been fixed, or nil if nothing has.
  package private(set) var shrunkBaseline: Baseline?
  private let gaps: [Finding]

  package init(_ inspection: Inspection, baseline: Baseline?, today: Day) {
    self.inspection = inspection
    let manifest = inspection.repository.manifest
    findings = inspection.findings
    gaps = findings.filter { $0.rule == Self.emptyModule }
    var aboutWaivers = applyExceptions(manifest.exceptions, today: today)
    if let baseline { aboutWaivers += apply(baseline) }
    guard !aboutWaivers.isEmpty else { return }
    findings = (findings + aboutWaivers.map(manifest.graded).filter { $0.severity != .off }).sorted(
      by: Finding.precedes)
  }

  /// The findings that a baseline can record. With an empty module in it, every later check would pass over that module.
  package var recordableFindings: [Finding] {
    findings.filter { !Catalog.unwaivable.contains($0.rule) && !($0.rule == Self.emptyModule && $0.module != nil) }
  }

  /// The result with only the findings in these files and folders.
  package func narrowed(to paths: [String]) -> CheckResult {
    var narrowed = self
    narrowed.findings.removeAll { finding in !paths.contains { Path.isInside(finding.location.file, $0) } }
    return narrowed
  }

  package func count(of severity: Severity) -> Int { findings.count { $0.severity == severity } }

  /// A waiver is not stale while its rule does not run, or while its module's sources are missing.
  private func canJudgeWaiver(of rule: String, in module: String?) -> Bool {
    guard !inspection.rules.idle.contains(rule) else { return false }
    guard let module, rule != Self.emptyModule else { return true }
    let isDeclared = inspection.repository.manifest.module(named: module) != nil
    return !gaps.contains { $0.module == module || ($0.module == nil && !isDeclared) }
  }

  private mutating func applyExceptions(_ exceptions: [Exception], today: Day) -> [Finding] {
    guard !exceptions.isEmpty else { return [] }
    let live = exceptions.filter { $0.until >= today }
    var used: Set<Location> = []
    var kept: [Finding] = []
    for finding in findings {
      let matching = live.filter { $0.waives(finding) }
      used.formUnion(matching.map(\.location))
      if matching.isEmpty { kept.append(finding) } else { excepted.append(finding) }
    }
    findings = kept
    let stale = live.filter { !used.contains($0.location) && canJudgeWaiver(of: $0.rule, in: $0.module) }
    staleExceptions = Set(stale.map(\.location))
    return exceptions.filter { $0.until < today }.map(ExpiredException().finding) + stale.map(StaleException().finding)
  }

  private mutating func apply(_ baseline: Baseline) -> [Finding] {
    let allowed = Dictionary(uniqueKeysWithValues: baseline.entries.map { ($0.key, $0.count) })
    var found: [Baseline.Key: Int] = [:]
    for finding in findings { found[finding.baselineKey, default: 0] += 1 }
    var kept: [Finding] = []
    for var finding in findings {
      let limit = allowed[finding.baselineKey] ?? 0
      let count = found[finding.baselineKey] ?? 0
      if count <= limit {
        baselined.append(finding)
        continue
      }
      // Counts cannot tell which of them is the new one, so all are shown.
      if limit > 0 { finding.message += " (the baseline allows \(limit) of these \(count))" }
      kept.append(finding)
    }
    findings = kept
    var entries = baseline.entries
    var stale: [Finding] = []
    for (index, entry) in baseline.entries.enumerated() where canJudgeWaiver(of: entry.key.rule, in: entry.key.module) {
      guard case let count = found[entry.key] ?? 0, count < entry.count else { continue }
      entries[index].count = count
      stale.append(StaleBaseline().finding(for: entry, found: count))
    }
    if !stale.isEmpty { shrunkBaseline = Baseline(entries: entries) }
    return stale
  }
}

extension Exception {
  fileprivate func waives(_ finding: Finding) -> Bool {
    guard
      rule == finding.rule || (Catalog.bannedEdgeRules.contains(rule) && Catalog.bannedEdgeRules.contains(finding.rule))
    else {
      return false
    }
    if let file, !Path.ancestors(of: finding.location.file).contains(where: file.matches) { return false }
    // A loop is reported at one of its edges, and can be waived at any.
    let edges: [(String?, String?)] =
      finding.loop.isEmpty
      ? [(finding.module, finding.subject)] : zip(finding.loop, finding.loop.dropFirst()).map { ($0, $1) }
    return edges.contains { covers(module: $0, target: $1) }
  }

  /// What it waives, as "forbidden-import in Cards for Loans".
  var subject: String { Baseline.Key(rule: rule, module: module, target: target, symbol: nil).description }
}
