import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

struct LeakedImport: ImportRule {
  let info: RuleInfo = RuleInfo(
    id: "leaked-import",
    summary: "An import brings a forbidden module or framework along, through a chain of `@_exported`.",
    reason: "A re-export hands its importers everything in the exported module, with no import to show for it.",
    remedy: "Remove @_exported from the chain, and import that module only where it is allowed.",
    failing: [
      Example(
        Self.manifest,
        [
          "Money/Money.swift": "import Theme // fails",
          "Theme/Theme.swift": "@_exported import UIKit",
        ])
    ],
    passing: [
      Example(
        Self.manifest,
        [
          "Money/Money.swift": "import Theme",
          "Theme/Theme.swift": "import UIKit",
        ])
    ])

  private static let manifest: String = """
    kinds: {domain: {may_depend_on: [design], may_import: [Foundation]}, design: {}}
    modules:
      Money: {kind: domain, path: Money, dependencies: [Theme]}
      Theme: {kind: design, path: Theme}
    """

  func check(_ found: ResolvedImport, in context: ImportContext) -> Finding? {
    // What a module re-exports is reported in the module, and not again in each of its own tests.
    guard let target = found.target, target !== found.scope.module,
      let leak = context.exports.leak(from: target, into: found.scope)
    else { return nil }
    let origin = leak.origin
    let leaked = origin.target?.name ?? origin.name
    let subject = "\(found.scope.phrase(verb: "import")) \(target.name)"
    let place = "\(origin.location.file):\(origin.location.line)"
    return finding(
      for: found, target: leaked,
      "\(subject), which brings the forbidden \(leaked) along: \(leak.arrows)",
      fix: "Remove @_exported at \(place), and import \(leaked) only where it is allowed.")
  }
}
