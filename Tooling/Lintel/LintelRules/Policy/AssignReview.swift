import LintelManifest
import LintelSources
import LintelSupport

/// Finds the entries of `assign` that match no module, or whose values no module ends up with.
struct AssignReview: PolicyReview {
  private static let givenKeys: [String] = [
    "kind", "owner", "group", "tags", "visible_to", "never_depends_on", "public_api",
  ]

  let project: Project

  func ineffectiveLines() throws -> [IneffectiveLine] {
    try manifest.assignRules.indices.flatMap(lines(ofEntryAt:))
  }

  private func lines(ofEntryAt position: Int) throws -> [IneffectiveLine] {
    let rule = manifest.assignRules[position]
    let earlier = manifest.assignRules.prefix(position)
    let node = rule.node
    let keys = Self.givenKeys.filter(node.hasValue).compactMap(node.policyKey)
    let patterns = node.policyItems("name") + node.policyItems("path")
    let entry = PolicyItem(text: patterns.first?.text ?? "assign", location: node.location)
    guard !keys.isEmpty else {
      let fix = "Add \(Self.givenKeys.listed("or")) to it, or remove it."
      return [IneffectiveLine(entry, "This entry of 'assign' gives nothing", fix: fix)]
    }
    let unreachable = keys.compactMap {
      line(for: $0, of: entry, behindCatchAllIn: earlier)
    }
    guard unreachable.isEmpty else { return unreachable }
    // An entry for all modules, or for all of a type, is a default. It waits for a module that needs it.
    guard !patterns.isEmpty, !isNamingConvention(rule) else { return [] }

    let unmatched = try unmatchedNames(of: rule) + unmatchedPaths(of: rule)
    guard manifest.modules.contains(where: rule.matches) else {
      guard unmatched.isEmpty, !awaitsFirstModule(rule) else { return unmatched }
      let message = "No module fits the name, the path and the type of this entry of 'assign' at once"
      return [IneffectiveLine(unmatched: entry, message, correction: nil)]
    }
    return unmatched
      + keys.compactMap {
        line(forOverridden: $0, of: rule, entry: entry, after: earlier)
      }
  }

  /// Whether it is like `{name: "*Interface", type: library, kind: interface}`, which is there for modules to come.
  private func isNamingConvention(_ rule: AssignRule) -> Bool {
    guard let kind = rule.kind, rule.node["type"] != nil, rule.node["path"] == nil else {
      return false
    }
    // The ban between features is what the policy is for, so their entry has to work.
    guard kind.name != "feature" else { return false }
    let pattern = rule.node.policyItems("name").first?.text
    return pattern?.asciiLowercased == "*" + kind.name.asciiLowercased
  }

  /// Whether it gives a kind that has no module yet, by a pattern of names or to what `lintel new` will make.
  private func awaitsFirstModule(_ rule: AssignRule) -> Bool {
    guard let kind = rule.kind, modules(of: kind).isEmpty else {
      return false
    }
    if kind.template != nil { return true }
    let names = rule.node.policyItems("name").map(\.text.withStarsForPlaceholders)
    return rule.node["path"] == nil && names.allSatisfy(Glob.isPattern)
  }

  private func unmatchedNames(of rule: AssignRule) -> [IneffectiveLine] {
    rule.node.policyItems("name").compactMap { item in
      guard manifest.module(named: item.text) == nil else { return nil }
      let pattern = NamePattern(item.text.withStarsForPlaceholders)
      guard !hasModule(matching: pattern) else {
        return nil
      }
      let correction = moduleCorrection(of: item)
      guard correction != nil || !awaitsFirstModule(rule) else { return nil }
      let message = "'\(item.text)' under 'assign' matches the name of no module"
      return IneffectiveLine(unmatched: item, message, correction: correction)
    }
  }

  private func unmatchedPaths(of rule: AssignRule) throws -> [IneffectiveLine] {
    try rule.node.policyItems("path").compactMap { item in
      let pattern = Glob(capturing: Path.normalized(item.text) ?? item.text)
      let holdsModule = manifest.modules.contains {
        Path.ancestors(of: $0.path).contains(where: pattern.matches)
      }
      guard !holdsModule else { return nil }
      let correction = try PathMismatch(of: item.text, in: project.tree.index)?.correction
      guard correction != nil || !awaitsFirstModule(rule) else { return nil }
      let message = "'\(item.text)' under 'assign' matches no module's folder, and no folder above one"
      return IneffectiveLine(unmatched: item, message, correction: correction)
    }
  }

  private func line(
    for key: PolicyItem,
    of entry: PolicyItem,
    behindCatchAllIn earlier: ArraySlice<AssignRule>
  ) -> IneffectiveLine? {
    let catchAll = earlier.map(\.node).first { node in
      let matchesAll = ["name", "path", "type"].allSatisfy { node[$0] == nil }
      return matchesAll && node.hasValue(key.text)
    }
    guard let line = catchAll?.location.line else { return nil }
    return IneffectiveLine(
      PolicyItem(text: entry.text, location: key.location),
      "This '\(key.text)' is never given, since the entry on line \(line) matches every module first",
      fix: "Move this entry above line \(line).")
  }

  private func line(
    forOverridden key: PolicyItem,
    of rule: AssignRule,
    entry: PolicyItem,
    after earlier: ArraySlice<AssignRule>
  ) -> IneffectiveLine? {
    guard !manifest.modules.contains(where: { rule.hasEffect(on: $0, under: key.text) }) else {
      return nil
    }
    guard let module = manifest.modules.first(where: rule.matches) else {
      return nil
    }
    let winner = earlier.first {
      $0.node.hasValue(key.text) && $0.matches(module)
    }
    let ownLine = manifest.document["modules"]?[module.name]?[key.text]?.location.line
    let cause: String
    let fix: String
    if let line = winner?.node.location.line {
      cause = "\(module.name) gets it from the entry on line \(line)"
      fix = "Move this entry above line \(line), or remove it."
    } else {
      cause = "\(module.name) has its own on line \(ownLine ?? module.location.line)"
      fix = "Remove '\(key.text)' from the entries of those modules, or remove it here."
    }
    var line = IneffectiveLine(
      PolicyItem(text: entry.text, location: key.location),
      "No module that this entry of 'assign' matches gets its '\(key.text)': \(cause)",
      fix: fix)
    line.dependsOnSources = true
    return line
  }
}
