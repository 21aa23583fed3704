import LintelRules
import LintelSupport

/// The findings that a change introduces, fixes or waives.
///
/// They are matched as the baseline matches them, with no line, so code that only moves is no change. Waived findings
/// count too, since a reviewer should see a violation that arrives together with its waiver.
package struct FindingChanges: Sendable {
  package let new: [FindingWithWaiver]
  package let fixed: [FindingWithWaiver]
  /// The findings that were there before, and that the change waives.
  package let waived: [FindingWithWaiver]

  init(from old: Snapshot, to new: Snapshot) throws {
    let before = old.checkResult.allFindings.filter { entry in
      guard let module = entry.finding.module else { return true }
      return old.modules[module] != nil
    }
    let after = new.checkResult.allFindings
    let introduced = Self.findings(in: after, missingFrom: before)
    self.new = try new.checkResult.inspection.explain(introduced)
    fixed = Self.findings(in: before, missingFrom: after)
    let waivedNow = after.filter { $0.waiver != nil }
    let waivedBeforeOrNew = (before + self.new).filter { $0.waiver != nil }
    waived = Self.findings(in: waivedNow, missingFrom: waivedBeforeOrNew)
  }

  var isEmpty: Bool { new.isEmpty && fixed.isEmpty && waived.isEmpty }

  /// For each baseline key, the findings that `side` has in excess of `other`.
  ///
  /// Findings are first paired within each file, so the excess is taken from the files that gained some.
  private static func findings(
    in side: [FindingWithWaiver], missingFrom other: [FindingWithWaiver]
  ) -> [FindingWithWaiver] {
    let otherByKey = Dictionary(grouping: other.map(\.finding), by: \.baselineKey)
    let sideByKey = Dictionary(grouping: side, by: \.finding.baselineKey)
    let extras = sideByKey.flatMap { key, entries -> [FindingWithWaiver] in
      let counterparts = otherByKey[key] ?? []
      let excess = entries.count - counterparts.count
      guard excess > 0 else { return [] }
      let files = counterparts.map { ($0.location.file, 1) }
      var unpairedByFile = Dictionary(files, uniquingKeysWith: +)
      let unmatched = entries.filter { entry in
        let file = entry.finding.location.file
        unpairedByFile[file, default: 0] -= 1
        return unpairedByFile[file, default: 0] < 0
      }
      return unmatched.suffix(excess)
    }
    return extras.sorted { Finding.precedes($0.finding, $1.finding) }
  }
}
