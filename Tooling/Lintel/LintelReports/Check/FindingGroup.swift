import LintelManifest
import LintelRules
import LintelSupport

/// The findings of one rule on one edge, or all findings of a rule that is not about edges.
struct FindingGroup {
  /// How many places a report names for one group.
  static let mostPlaces: Int = 3

  /// Never empty.
  let members: [Finding]

  var first: Finding { members[0] }
  var places: [Location] { members.prefix(Self.mostPlaces).map(\.location) }

  /// Errors first, and among them the largest groups.
  static func all(of findings: [Finding]) -> [FindingGroup] {
    let groups = Dictionary(grouping: findings) { finding in
      finding.target == nil ? [finding.rule] : [finding.rule, finding.module, finding.target]
    }
    let rank = { (group: FindingGroup) in (group.first.severity == .error ? 0 : 1, -group.members.count) }
    return groups.values.map(FindingGroup.init).sorted { left, right in
      rank(left) == rank(right) ? Finding.precedes(left.first, right.first) : rank(left) < rank(right)
    }
  }

  /// The first finding, with the number of the others and their first places in its message.
  var summary: Finding {
    guard members.count > 1 else { return first }
    let others = places.dropFirst().map { "\($0.file):\($0.line)" }
    let rest = members.count - places.count
    var summary = first
    summary.message += " (\(members.count) places: here, \((others + (rest > 0 ? ["\(rest) more"] : [])).listed()))"
    return summary
  }
}
