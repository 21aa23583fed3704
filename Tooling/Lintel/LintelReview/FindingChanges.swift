import LintelRules
import LintelSupport

/// The findings that a change brings and ends.
///
/// They are matched as the baseline matches them, with no line, so code that only moves is no change. Waived findings
/// count too, since a reviewer should see a violation that arrives together with its waiver.
package struct FindingChanges: Sendable {
  package let new: [FindingWithWaiver]
  package let fixed: [FindingWithWaiver]
  /// Those that were there before, and have only now got a waiver.
  package let waived: [FindingWithWaiver]

  init(from old: Snapshot, to new: Snapshot) throws {
    let before = old.checkResult.allFindings.filter { $0.finding.module.map { old.modules[$0] != nil } ?? true }
    let after = new.checkResult.allFindings
    self.new = try new.checkResult.inspection.explain(Self.findings(in: after, beyond: before))
    fixed = Self.findings(in: before, beyond: after)
    let isWaived = { (judged: FindingWithWaiver) in judged.waiver != nil }
    waived = Self.findings(in: after.filter(isWaived), beyond: (before + self.new).filter(isWaived))
  }

  var isEmpty: Bool { new.isEmpty && fixed.isEmpty && waived.isEmpty }

  /// Where one side has more of a kind than the other, those in files that had none are taken to be the extra ones.
  private static func findings(in side: [FindingWithWaiver], beyond other: [FindingWithWaiver]) -> [FindingWithWaiver] {
    let known = Dictionary(grouping: other.map(\.finding), by: \.baselineKey)
    let extras = Dictionary(grouping: side, by: \.finding.baselineKey).flatMap { key, alike -> [FindingWithWaiver] in
      let counterparts = known[key] ?? []
      guard alike.count > counterparts.count else { return [] }
      var room = Dictionary(counterparts.map { ($0.location.file, 1) }, uniquingKeysWith: +)
      let unmatched = alike.filter { judged in
        room[judged.finding.location.file, default: 0] -= 1
        return room[judged.finding.location.file, default: 0] < 0
      }
      return unmatched.suffix(alike.count - counterparts.count)
    }
    return extras.sorted { Finding.precedes($0.finding, $1.finding) }
  }
}
