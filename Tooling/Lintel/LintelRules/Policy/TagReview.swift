import LintelManifest
import LintelSupport

/// Finds the rules under `tags` that are about no module, and the tags and groups that are misspelt.
struct TagReview: PolicyReview {
  let project: Project

  func ineffectiveLines() -> [IneffectiveLine] { tagLines() + groupLines() }

  private func tagLines() -> [IneffectiveLine] {
    let rules = entries(under: "tags")
    guard !rules.isEmpty else { return [] }
    let given = Set(manifest.modules.flatMap(\.tags))
    let ruled = Set(rules.map(\.key))
    let allowed = rules.flatMap {
      $0.value.policyItems("may_depend_on") + $0.value.policyItems("tests_may_depend_on")
    }
    let named =
      rules.map(PolicyItem.init(keyOf:))
      + allowed.filter {
        !ruled.contains($0.text)
      }
    let unused = named.filter { !given.contains($0.text) }.map { item in
      let correction = PatternCorrection(of: item.text, among: given).likeliest
      return IneffectiveLine(
        unmatched: item,
        "No module has the tag '\(item.text)'",
        correction: correction)
    }

    // A tag that no rule names is a label, unless it is nearly the tag of a rule.
    let labels = given.subtracting(named.map(\.text)).sorted()
    let misspelt = labels.flatMap { tag -> [IneffectiveLine] in
      guard let meant = PatternCorrection(of: tag, among: ruled).withoutTypo else {
        return []
      }
      return items(under: "tags", saying: tag).map {
        IneffectiveLine(
          unmatched: $0,
          "No rule under 'tags' names '\(tag)'",
          correction: meant)
      }
    }
    return unused + misspelt
  }

  /// A group of one allows nothing. That is usual, unless its name is nearly that of a larger group.
  private func groupLines() -> [IneffectiveLine] {
    let written = listedModules.compactMap { entry, module in
      module.group == nil ? nil : entry.policyItems("group").first
    }
    guard !written.isEmpty else { return [] }
    let members = Dictionary(grouping: manifest.modules.compactMap(\.group)) { $0 }
    let larger = members.filter { $0.value.count > 1 }.keys.sorted()
    return written.filter { members[$0.text]?.count == 1 }.compactMap { group in
      guard let meant = larger.first(where: group.text.isTypo) else { return nil }
      return IneffectiveLine(
        unmatched: group,
        "No other module is in the group '\(group.text)'",
        correction: meant)
    }
  }

  /// The places where a module's entry or an entry of `assign` gives a value.
  private func items(under key: String, saying text: String) -> [PolicyItem] {
    let nodes = listedModules.map(\.entry) + manifest.assignRules.map(\.node)
    return nodes.flatMap { $0.policyItems(key) }.filter { $0.text == text }
  }
}
