import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport

/// The sentences and lists of a diff, which text and Markdown share.
struct DiffOutline {
  struct Section {
    let title: String
    let items: [String]
  }

  private let diff: ArchitectureDiff
  private let reference: String
  /// Makes a name from the user's files safe for the format.
  private let quote: (String) -> String

  init(_ diff: ArchitectureDiff, since reference: String, quote: @escaping (String) -> String) {
    self.diff = diff
    self.reference = reference
    self.quote = quote
  }

  var headline: String {
    guard !diff.isEmpty else { return "There is no change to the architecture since \(quote(reference))." }
    let counts = [
      (diff.findings.new.count, "new finding", ""), (diff.findings.fixed.count, "finding", " fixed"),
      (diff.findings.waived.count, "finding", " waived"),
      (diff.addedModules.count, "module", " added"), (diff.removedModules.count, "module", " removed"),
      (Set(diff.changedModules.map(\.module)).count, "module", " changed"),
      (diff.addedEdges.count, "edge", " added"), (diff.removedEdges.count, "edge", " removed"),
    ]
    let phrases = counts.filter { $0.0 > 0 }.map { count, noun, verb in count.counting(noun) + verb }
    return
      "Since \(quote(reference)): \((phrases + (diff.changedPolicy.isEmpty ? [] : ["a change of policy"])).listed())."
  }

  /// What matters most comes first, and an empty list is left out.
  var sections: [Section] {
    guard !diff.isEmpty else { return [] }
    let all = [
      Section(title: "New findings", items: describe(diff.findings.new, withPlaces: true)),
      Section(title: "Waived findings", items: describe(diff.findings.waived, withPlaces: true)),
      Section(title: "Policy", items: diff.changedPolicy.map { "\(quote($0)) in modules.yaml has changed" }),
      Section(title: "Added modules", items: diff.addedModules.map(describe)),
      Section(title: "Removed modules", items: diff.removedModules.map(describe)),
      Section(title: "Changed modules", items: diff.changedModules.map(describe)),
      Section(title: "Added edges", items: describe(diff.addedEdges)),
      Section(title: "Removed edges", items: describe(diff.removedEdges)),
      Section(title: "Fixed findings", items: describe(diff.findings.fixed, withPlaces: false)),
      Section(title: "Rebuild share, in lines", items: shares),
      Section(title: "Owners to ask", items: diff.owners.map(quote)),
    ]
    return all.filter { !$0.items.isEmpty }
  }

  private var shares: [String] {
    let average = diff.averageShare
    let modules = diff.shareChanges.map { "A change to \(quote($0.name)): \($0.before.percent) → \($0.after.percent)" }
    guard average.before.percent != average.after.percent || !modules.isEmpty else { return [] }
    return ["On average: \(average.before.percent) → \(average.after.percent)"] + modules
  }

  private func describe(_ module: Module) -> String { "\(quote(module.name)) (\(quote(module.kind.name)))" }

  private func describe(_ change: ArchitectureDiff.ModuleChange) -> String {
    let values = [change.before, change.after].map { $0.map(quote) ?? "none" }
    return "\(quote(change.module.name)): \(quote(change.key)) goes from \(values[0]) to \(values[1])"
  }

  /// One item for each module that the edges leave, with test targets last.
  private func describe(_ edges: [Edge]) -> [String] {
    let groups = Dictionary(grouping: edges, by: \.source).sorted(on: \.key.name)
    let ordered = groups.filter { $0.key.type != .test } + groups.filter { $0.key.type == .test }
    return ordered.map { source, edges in
      "\(quote(source.name)) → \(edges.map { quote($0.target.name) }.abridged(to: 6))"
    }
  }

  /// Findings that the check reports come before those that are waived.
  private func describe(_ judged: [FindingWithWaiver], withPlaces: Bool) -> [String] {
    [nil, FindingWithWaiver.Waiver.exception, .baseline].flatMap { waiver in
      FindingGroup.all(of: judged.filter { $0.waiver == waiver }.map(\.finding)).map { group in
        let place = quote("\(group.first.location.file):\(group.first.location.line)")
        let details = [
          subject(of: group), uses(in: group), group.members.count > 1 ? "\(group.members.count) times" : nil,
          withPlaces ? "\(group.members.count > 1 ? "first at" : "at") \(place)" : nil,
          withPlaces ? waiver.map { "allowed by \($0.phrase)" } : nil,
        ]
        return "\(quote(group.first.rule)): " + details.compactMap { $0 }.joined(separator: ", ")
      }
    }
  }

  private func subject(of group: FindingGroup) -> String {
    let finding = group.first
    if !finding.loop.isEmpty { return quote(finding.loop.joined(separator: " → ")) }
    if let module = finding.module, let target = finding.target { return "\(quote(module)) → \(quote(target))" }
    let holders = group.members.map { $0.module ?? $0.location.file }.unique()
    return "in " + holders.map(quote).abridged()
  }

  private func uses(in group: FindingGroup) -> String? {
    let names = Set(group.members.flatMap { $0.uses ?? [] }).sorted()
    return names.isEmpty ? nil : "for \(names.map(quote).abridged())"
  }
}
