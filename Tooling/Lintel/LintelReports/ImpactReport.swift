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
    case .filter: shards.flatMap { $0.isEmpty ? nil : $0.map(\.modules.testFilter).text } ?? filter + "\n"
    case .xcodebuild: impact.tests.map { "-only-testing:" + $0.module.testTarget.printable }.unique().text
    }
  }

  private var filter: String { impact.tests.map(\.module).testFilter }

  private var text: String {
    func section(_ title: String, _ rows: [(String, String)]) -> [String] {
      rows.isEmpty ? [] : [title] + rows.map { ($0.printable, $1.printable) }.columns(indent: "  ")
    }
    let modules = section("Modules", impact.modules.map { ($0.module.name, $0.reason) })
    let tests = section("Tests", impact.tests.map { ($0.module.testTarget, $0.reason) })
    let jobs = section(
      "Shards", (shards ?? []).enumerated().map { ("\($0 + 1)", $1.modules.map(\.testTarget).joined(separator: ", ")) })
    let ignored = impact.unrelated.isEmpty ? "" : " In no module: \(impact.unrelated.count.counting("changed file"))."
    let total = "\(impact.modules.count.counting("module")) and \(impact.tests.count.counting("test target"))"
    return (modules + tests + jobs + ["Changes since \(reference.printable) reach \(total).\(ignored)"]).text
  }

  private var json: JSON {
    let jobs = (shards ?? []).enumerated().map { index, shard -> JSON in
      [
        "index": JSON(index + 1), "tests": JSON(shard.modules.map(\.testTarget)),
        "filter": JSON(shard.modules.testFilter),
        "only": JSON(shard.modules.map(\.name).joined(separator: ",")), "weight": JSON(shard.weight),
      ]
    }
    return [
      "version": 1, "since": JSON(reference),
      "modules": .array(impact.modules.map { ["name": JSON($0.module.name), "reason": JSON($0.reason)] }),
      "tests": .array(
        impact.tests.map {
          ["name": JSON($0.module.testTarget), "module": JSON($0.module.name), "reason": JSON($0.reason)]
        }),
      "filter": JSON(filter), "shards": .array(jobs), "unrelated": JSON(impact.unrelated),
    ]
  }
}

extension [(String, String)] {
  /// The pairs as lines whose second column is aligned.
  package func columns(indent: String = "") -> [String] {
    let width = map(\.0.count).max() ?? 0
    return map { indent + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }
  }
}
