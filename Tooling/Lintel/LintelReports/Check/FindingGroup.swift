import LintelManifest
import LintelRules
import LintelSupport

/// The findings of one rule on one edge, or all findings of a rule that is not about edges.
struct FindingGroup {
  /// How many places a report names for one group.
  static let maxPlaces: Int = 3

  /// Never empty.
  let members: [Finding]

  var first: Finding { members[0] }
  var places: [Location] { members.prefix(Self.maxPlaces).map(\.location) }

  /// Groups the findings. Errors come before warnings, and larger groups before smaller ones.
  static func all(of findings: [Finding]) -> [FindingGroup] {
    let groups = Dictionary(grouping: findings) { finding -> [String?] in
      guard let target = finding.target else { return [finding.rule] }
      return [finding.rule, finding.module, target]
    }
    return groups.values.map(FindingGroup.init).sorted { left, right in
      guard left.rank == right.rank else { return left.rank < right.rank }
      return Finding.precedes(left.first, right.first)
    }
  }

  private var rank: (severity: Int, size: Int) {
    (first.severity == .error ? 0 : 1, -members.count)
  }

  /// The first finding, with the size of the group and the next few places added to its message.
  var summary: Finding {
    guard members.count > 1 else { return first }
    var others = places.dropFirst().map { "\($0.file):\($0.line)" }
    let unlisted = members.count - places.count
    if unlisted > 0 { others.append("\(unlisted) more") }
    var summary = first
    summary.message += " (\(members.count) places: here, \(others.listed()))"
    return summary
  }
}
