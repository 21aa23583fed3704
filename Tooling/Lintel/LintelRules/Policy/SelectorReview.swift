import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// Finds the patterns of `visible_to`, `only_in`, `frameworks` and `library_licenses` that never apply.
struct SelectorReview: PolicyReview {
  let project: Project

  func ineffectiveLines() -> [IneffectiveLine] {
    let frameworks = entries(under: "frameworks")
    let listed = listedModules.filter { $0.module.visibleTo != nil }
    let restricting = listed.map(\.entry) + manifest.assignRules.map(\.node)
    let audiences = restricting.flatMap { $0.policyItems("visible_to") }
    let importers = frameworks.flatMap { $0.value.policyItems("only_in") }
    // An entry with a framework's very name wins wherever it stands.
    let frameworkPatterns = frameworks.filter { Glob.isPattern($0.key) }
    var lines = (audiences + importers).compactMap(unmatchedModules)
    lines += hidden(among: frameworkPatterns)
    lines += hidden(among: entries(under: "library_licenses"))
    return lines + misspelt(among: frameworks)
  }

  private func unmatchedModules(_ item: PolicyItem) -> IneffectiveLine? {
    let pattern = NamePattern(item.text)
    guard !pattern.isExact, !hasModule(matching: pattern) else {
      return nil
    }
    let correction = moduleCorrection(of: item)
    let message = "'\(item.text)' matches no module, so it allows none"
    return IneffectiveLine(unmatched: item, message, correction: correction)
  }

  /// The entries of a map in which the first match wins, and that an earlier pattern covers.
  private func hidden(among entries: [Node.Pair]) -> [IneffectiveLine] {
    let starred = entries.filter { $0.key.contains("*") && !$0.key.contains("?") }
    let patterns = starred.map {
      (pattern: NamePattern($0.key), location: $0.keyNode.location)
    }
    return entries.map(PolicyItem.init(keyOf:)).compactMap { key in
      let first = patterns.first {
        $0.location < key.location && $0.pattern.matches(key.text)
      }
      guard let first = first?.pattern.text else { return nil }
      return IneffectiveLine(
        key,
        "'\(key.text)' never applies, since '\(first)' comes first and matches all that it does",
        fix: "Move it above '\(first)'.")
    }
  }

  /// A ban on what nothing imports is working. It is a mistake only if something nearly the same is imported.
  private func misspelt(among frameworks: [Node.Pair]) -> [IneffectiveLine] {
    guard !frameworks.isEmpty else { return [] }
    var imported: Set<String> = []
    for module in project.graph.scanned {
      for group in module.importGroups {
        let target = group[0].target
        if target == nil || target?.type == .binary { imported.insert(group[0].name) }
      }
    }
    return frameworks.map(PolicyItem.init(keyOf:)).compactMap { key in
      guard !imported.contains(where: NamePattern(key.text).matches) else {
        return nil
      }
      guard let meant = PatternCorrection(of: key.text, among: imported).withoutTypo else {
        return nil
      }
      guard !PlatformModules.contains(key.text) else { return nil }
      let message = "'\(key.text)' under 'frameworks' matches nothing that is imported"
      return IneffectiveLine(unmatched: key, message, correction: meant)
    }
  }
}
