import LintelGraph
import LintelManifest
import LintelSupport

package enum ImpactFormat: String, CaseIterable, Sendable {
  case text, json, filter, xcodebuild
}

/// What `lintel affected` prints.
package struct ImpactReport {
  private let impact: Impact
  private let reference: String
  private let shards: [Shard]?

  package init(_ impact: Impact, since reference: String, shards: [Shard]?) {
    self.impact = impact
    self.reference = reference
    self.shards = shards
  }

  package func render(_ format: ImpactFormat) -> String {
    switch format {
    case .text: text
    case .json: json.document()
    case .filter: filterLines
    case .xcodebuild: xcodebuildArguments
    }
  }

  private var filter: String { impact.tests.map(\.module).testFilter }

  /// One line for each shard, or a single line when there are no shards.
  private var filterLines: String {
    guard let shards, !shards.isEmpty else { return filter + "\n" }
    return shards.map(\.modules.testFilter).text
  }

  private var xcodebuildArguments: String {
    let targets = impact.tests.map(\.module.testTarget.printable)
    return targets.map { "-only-testing:" + $0 }.unique().text
  }

  private var text: String {
    func section(_ title: String, _ rows: [(String, String)]) -> [String] {
      guard !rows.isEmpty else { return [] }
      let printableRows = rows.map { ($0.printable, $1.printable) }
      return [title] + printableRows.columns(indent: "  ")
    }
    let shardRows = zip(1..., shards ?? []).map { number, shard in
      (String(number), shard.modules.map(\.testTarget).joined(separator: ", "))
    }
    var lines = section("Modules", impact.modules.map { ($0.module.name, $0.reason) })
    lines += section("Tests", impact.tests.map { ($0.module.testTarget, $0.reason) })
    lines += section("Shards", shardRows)
    return (lines + [summary]).text
  }

  private var summary: String {
    let modules = impact.modules.count.counting("module")
    let tests = impact.tests.count.counting("test target")
    let total = "Changes since \(reference.printable) reach \(modules) and \(tests)."
    guard !impact.unrelated.isEmpty else { return total }
    let files = impact.unrelated.count.counting("changed file")
    return "\(total) In no module: \(files)."
  }

  private var json: JSON {
    let modules = impact.modules.map { entry -> JSON in
      ["name": JSON(entry.module.name), "reason": JSON(entry.reason)]
    }
    let tests = impact.tests.map { entry -> JSON in
      [
        "name": JSON(entry.module.testTarget),
        "module": JSON(entry.module.name),
        "reason": JSON(entry.reason),
      ]
    }
    let shardEntries = zip(1..., shards ?? []).map { number, shard -> JSON in
      [
        "index": JSON(number),
        "tests": JSON(shard.modules.map(\.testTarget)),
        "filter": JSON(shard.modules.testFilter),
        "only": JSON(shard.modules.map(\.name).joined(separator: ",")),
        "weight": JSON(shard.weight),
      ]
    }
    return [
      "version": 1,
      "since": JSON(reference),
      "modules": .array(modules),
      "tests": .array(tests),
      "filter": JSON(filter),
      "shards": .array(shardEntries),
      "unrelated": JSON(impact.unrelated),
    ]
  }
}
