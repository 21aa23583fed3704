import LintelGraph
import LintelManifest
import LintelReview
import LintelRules
import LintelSupport
import LintelUnused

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

  init(
    _ diff: ArchitectureDiff,
    since reference: String,
    quote: @escaping (String) -> String
  ) {
    self.diff = diff
    self.reference = reference
    self.quote = quote
  }

  var headline: String {
    guard !diff.isEmpty else {
      return "There is no change to the architecture since \(quote(reference))."
    }
    let counts: [(count: Int, noun: String, suffix: String)] = [
      (diff.findings.new.count, "new finding", ""),
      (diff.findings.fixed.count, "finding", " fixed"),
      (diff.findings.waived.count, "finding", " waived"),
      (diff.addedModules.count, "module", " added"),
      (diff.removedModules.count, "module", " removed"),
      (Set(diff.changedModules.map(\.module)).count, "module", " changed"),
      (diff.addedEdges.count, "edge", " added"),
      (diff.removedEdges.count, "edge", " removed"),
    ]
    let nonzero = counts.filter { $0.count > 0 }
    var phrases = nonzero.map { $0.count.counting($0.noun) + $0.suffix }
    if !diff.changedPolicy.isEmpty { phrases.append("a change of policy") }
    return "Since \(quote(reference)): \(phrases.listed())."
  }

  /// The sections that have items, with the most important first.
  var sections: [Section] {
    guard !diff.isEmpty else { return [] }
    let new = describe(diff.findings.new, withPlaces: true)
    let waived = describe(diff.findings.waived, withPlaces: true)
    let fixed = describe(diff.findings.fixed, withPlaces: false)
    let policy = diff.changedPolicy.map { key in
      "\(quote(key)) in modules.yaml has changed"
    }
    let all = [
      Section(title: "New findings", items: new),
      Section(title: "Waived findings", items: waived),
      Section(title: "Policy", items: policy),
      Section(title: "Added modules", items: diff.addedModules.map(describe)),
      Section(title: "Removed modules", items: diff.removedModules.map(describe)),
      Section(title: "Changed modules", items: diff.changedModules.map(describe)),
      Section(title: "Added edges", items: describe(diff.addedEdges)),
      Section(title: "Removed edges", items: describe(diff.removedEdges)),
      Section(title: "Fixed findings", items: fixed),
      Section(title: "Rebuild share, in lines", items: shares),
      Section(title: "Owners to ask", items: diff.owners.map(quote)),
    ]
    return all.filter { !$0.items.isEmpty }
  }

  /// Dead code is no change to the architecture, so it is listed even if there is none.
  func sections(forDead dead: [UnusedItem]) -> [Section] {
    let items = dead.map { item in
      let place = quote("\(item.location.file):\(item.location.line)")
      return "\(quote(item.symbol)), \(item.lineCount.counting("line")) at \(place)"
    }
    return items.isEmpty ? [] : [Section(title: "Left unused", items: items)]
  }

  private var shares: [String] {
    let modules = diff.shareChanges.map { change in
      let figures = "\(change.before.percent) → \(change.after.percent)"
      return "A change to \(quote(change.name)): \(figures)"
    }
    let before = diff.averageShare.before.percent
    let after = diff.averageShare.after.percent
    guard before != after || !modules.isEmpty else { return [] }
    return ["On average: \(before) → \(after)"] + modules
  }

  private func describe(_ module: Module) -> String {
    "\(quote(module.name)) (\(quote(module.kind.name)))"
  }

  private func describe(_ change: ModuleChange) -> String {
    let subject = "\(quote(change.module.name)): \(quote(change.key))"
    let before = change.before.map(quote) ?? "none"
    let after = change.after.map(quote) ?? "none"
    return "\(subject) goes from \(before) to \(after)"
  }

  /// One item for each module that the edges leave, with test targets last.
  private func describe(_ edges: [Edge]) -> [String] {
    let groups = Dictionary(grouping: edges, by: \.source).sorted(on: \.key.name)
    let ofTests = groups.filter { $0.key.type == .test }
    let ofOthers = groups.filter { $0.key.type != .test }
    return (ofOthers + ofTests).map { source, edges in
      let targets = edges.map { quote($0.target.name) }
      return "\(quote(source.name)) → \(targets.abridged(to: 6))"
    }
  }

  /// Findings that the check reports come before those that are waived.
  private func describe(
    _ entries: [FindingWithWaiver], withPlaces: Bool
  ) -> [String] {
    let order: [FindingWithWaiver.Waiver?] = [nil, .exception, .baseline]
    return order.flatMap { waiver in
      let findings = entries.filter { $0.waiver == waiver }.map(\.finding)
      return FindingGroup.all(of: findings).map { group in
        describe(group, waiver: waiver, withPlace: withPlaces)
      }
    }
  }

  private func describe(
    _ group: FindingGroup, waiver: FindingWithWaiver.Waiver?, withPlace: Bool
  ) -> String {
    let count = group.members.count
    var details = [subject(of: group)]
    if let uses = uses(in: group) { details.append(uses) }
    if count > 1 { details.append("\(count) times") }
    if withPlace {
      let location = group.first.location
      let place = quote("\(location.file):\(location.line)")
      details.append(count > 1 ? "first at \(place)" : "at \(place)")
      if let waiver { details.append("allowed by \(waiver.phrase)") }
    }
    return "\(quote(group.first.rule)): " + details.joined(separator: ", ")
  }

  private func subject(of group: FindingGroup) -> String {
    let finding = group.first
    if !finding.loop.isEmpty { return quote(finding.loop.joined(separator: " → ")) }
    if let module = finding.module, let target = finding.target {
      return "\(quote(module)) → \(quote(target))"
    }
    let places = group.members.map { $0.module ?? $0.location.file }.unique()
    return "in " + places.map(quote).abridged()
  }

  private func uses(in group: FindingGroup) -> String? {
    let names = Set(group.members.flatMap { $0.uses ?? [] }).sorted()
    return names.isEmpty ? nil : "for \(names.map(quote).abridged())"
  }
}
