import LintelManifest
import LintelRules
import LintelSupport
import LintelSymbols

extension Extraction {
  /// Between folders a finding is a use. Between real modules it is an import, and a dependency in the build.
  private static let rulesOfEdges: [String] = ["forbidden-use", "forbidden-import", "forbidden-dependency"]

  /// The baseline for the findings after the extraction. It accepts those that the old one accepted under other names.
  package func carrying(_ baseline: Baseline, to findings: [Finding]) -> Baseline {
    let oldCounts = Dictionary(baseline.entries.map { ($0.key, $0.count) }, uniquingKeysWith: min)
    let owners = (files.map(\.scope.module.name) + [name]).unique()
    let entries = Baseline(recording: findings).entries.map { entry in
      let key = entry.key
      let rules = Self.rulesOfEdges.contains(key.rule) ? Self.rulesOfEdges : [key.rule]
      let modules = key.module == name ? owners : [key.module].compactMap { $0 }
      let targets: [String?] = key.target == name ? owners : [key.target]
      let isRenamed = key.module == name || key.target == name
      let wasAccepted = oldCounts.keys.contains { old in
        rules.contains(old.rule) && old.module.map(modules.contains) == true && targets.contains(old.target)
          && old.symbol == key.symbol
      }
      return Baseline.Entry(
        key: key, count: isRenamed && wasAccepted ? entry.count : min(entry.count, oldCounts[key] ?? 0))
    }
    // What a plain check does not look for, such as drift, stays as it is.
    let found = Set(entries.map(\.key))
    return Baseline(entries: entries + baseline.entries.filter { !found.contains($0.key) })
  }
}
