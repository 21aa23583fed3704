import LintelTestKit
import TestSupport
import Testing

struct IneffectivePolicyTests {
  /// Lines for modules.yaml. `feature:` and `Log:` start the further keys of that kind and that module.
  private func repository(_ lines: String...) throws -> ScratchFolder {
    let parts = lines.flatMap { $0.split(separator: "\n") }
    func keys(of name: String) -> String {
      parts.filter { $0.hasPrefix(name + ": ") }.map { ", " + $0.dropFirst(name.count + 2) }.joined()
    }
    let nested = ["feature: ", "spec: ", "domain: ", "Log: "]
    let topLevel = parts.filter { part in !nested.contains { part.hasPrefix($0) } }
    let manifest = """
      version: 1
      kinds:
        feature: {may_depend_on: [core]\(keys(of: "feature"))}
        spec: {may_depend_on: []\(keys(of: "spec"))}
        domain: {may_depend_on: []\(keys(of: "domain"))}
        core: {}
      modules:
        PayFeature: {kind: feature, path: Features/Pay, tags: [retail], group: Money}
        CardsFeature: {kind: feature, path: Features/Cards, tags: [retail], group: Money}
        Specs: {kind: spec, type: test, path: Specs}
        Log: {kind: core, path: Log\(keys(of: "Log"))}
      \(topLevel.joined(separator: "\n"))
      """
    return try ScratchFolder(files: [
      "modules.yaml": manifest,
      ".gitignore": "Generated/\n",
      "Features/Pay/Domain/Payee.swift": "import FirebaseCore",
      "Features/Pay/Sources/Views/List.swift": "import UIKit",
      "Features/Pay/Assets/logo.png": "",
      "Features/Cards/Card.swift": "",
      "Log/Log.swift": "",
      "Log/Samples/notes.txt": "",
      "Specs/Spec.swift": "",
      "Vendor/notes.txt": "",
    ])
  }

  private static let mistakes: [(lines: String, says: String)] = [
    ("feature: layers: {Domian: {}}", "Did you mean 'Domain'?"),
    ("feature: layers: {domain: {}}", "Did you mean 'Domain'?"),
    ("feature: layers: {Views: {}}", "Did you mean 'Sources/Views'?"),
    ("feature: layers: {Storage: {}}", "has a folder Storage"),
    ("feature: layers: {Domain: {}, Screens: {}}", "has a folder Screens"),
    ("feature: layers: {Sources/Views: {}, Sources: {}}", "Move it below Sources"),
    ("feature: layers: {Domain: {rules: [missing-owner]}}", "checks a whole module"),
    ("domain: layers: {Data: {may_depend_on: [core]}}", "which its kind domain does not"),
    ("domain: may_import: [Foundation], layers: {Data: {may_import: [UIKit]}}", "allows UIKit"),
    ("domain: may_import: [Log]", "'may_import' is for outside ones"),
    ("spec: rules: [print-call]", "tests are not held to print-call"),
    ("spec: may_import: [XCTest]", "tests are not held to 'may_import'"),
    ("assign: [{name: '*Featrue', kind: domain}]", "Did you mean '*Feature'?"),
    ("assign: [{name: 'Feature*', kind: domain}]", "Did you mean '*Feature'?"),
    ("assign: [{name: [Log, PayFeatur], owner: me}]", "Did you mean 'PayFeature'?"),
    ("assign: [{name: 'Nothing*', owner: me}]", "matches the name of no module"),
    ("assign: [{path: 'Featurs/{name}', owner: me}]", "Did you mean 'Features/{name}'?"),
    ("assign: [{path: 'Modules/*', kind: domain}]", "matches no module's folder"),
    ("assign: [{name: Log, type: test, owner: me}]", "at once"),
    ("assign: [{name: Log}]", "gives nothing"),
    ("assign: [{name: Log, kind: domain}]", "Log has its own on line 11"),
    ("assign: [{name: '*Feature', group: '*'}]", "Remove 'group' from the entries"),
    ("assign: [{owner: me}, {type: test, owner: you}]", "matches every module first"),
    ("assign: [{path: Features, tags: [a]}, {name: 'Pay*', tags: [b]}]", "Move this entry above line 12"),
    ("Log: visible_to: ['*Feture']", "Did you mean '*Feature'?"),
    ("assign: [{name: Log, visible_to: [feature, 'App*']}]", "'App*' matches no module"),
    ("frameworks: {Maps: {only_in: ['Map*']}}", "'Map*' matches no module"),
    ("frameworks: {'Firebse*': {only_in: []}}", "Did you mean 'Firebase*'?"),
    ("frameworks: {UIkit: {only_in: []}}", "Did you mean 'UIKit'?"),
    ("frameworks: {'Map*': {only_in: []}, 'MapBox*': {only_in: [Log]}}", "Move it above 'Map*'"),
    ("library_licenses: {'*': MIT, maps: Apache-2.0}", "Move it above '*'"),
    ("tags: {lending: {}}", "No module has the tag 'lending'"),
    ("tags: {retail: {may_depend_on: [retial]}}", "Did you mean 'retail'?"),
    ("tags: {retail: {}}\nLog: tags: [Retail]", "No rule under 'tags' names 'Retail'"),
    ("Log: group: Mony", "Did you mean 'Money'?"),
    ("exclude: [Vendr]", "Did you mean 'Vendor'?"),
    ("exclude: [Samples]", "Did you mean '**/Samples'?"),
    ("exclude: ['**/Smaples']", "Did you mean '**/Samples'?"),
    ("unbuilt: [Scripts/*.swift]", "under 'unbuilt' matches no file or folder"),
    ("affected: {ignore: ['Vendors/**']}", "Did you mean 'Vendor/**'?"),
    ("Log: exclude: [Sample]", "Did you mean 'Samples'?"),
    ("Log: inputs: ['Vendor/*.json']", "under 'inputs'"),
    ("discover: [{folders: 'L*'}, {folders: Log, name: Logging}]", "finds all of it first"),
    ("custom_rules: {no-dump: {banned: [dump], message: it leaks}}", "Add no-dump to the 'rules' of a kind"),
    ("severity: {print-call: warning}", "turns on the rule print-call"),
    ("settings: {money_words: [fee]}", "turns on the rule float-money"),
    ("coverage: [{floor: 80, files: 'Payee.swift'}]", "Did you mean '**/Payee.swift'?"),
    ("coverage: [{floor: 80, kind: feature, except: [Log]}]", "needs no exemption"),
    ("approved_libraries: ['Firebase*']", "takes no pattern"),
    ("approved_libraries: [Firebase/Core]", "without its subspec"),
    ("Log: package: {apt: [liblog-dev]}", "is for a module of type system"),
  ]

  @Test(arguments: mistakes)
  func aLineWithoutEffectIsOneWarning(lines: String, says: String) throws {
    let repo = try repository(lines)
    #expect(try repo.findings().map { "\($0.rule) \($0.severity)" } == ["ineffective-policy warning"])
    let strict = repo.lintel("check", "--strict")
    #expect(strict.status == 1)
    #expect(strict.output.contains(says))
  }

  @Test(arguments: [
    "feature: layers: {Domain: {}, Sources: {}, Sources/Views: {}, Assets: {}}",
    "feature: layers: {Domain: {}, Sources: {}, Storage: {}}",
    "feature: layers: {Domain: {may_depend_on: [feature]}}",
    "feature: rules: [print-call]\nspec: rules: [print-call]",
    "domain: layers: {Data: {}}, rules: [float-money]\nsettings: {money_words: [fee]}",
    "assign: [{name: '*Domain', kind: domain}, {type: macro, kind: core}, {kind: domain}]",
    "assign: [{name: '*Core', type: library, kind: core}]",
    "assign: [{name: ['*Feature', Log], kind: feature}]",
    "assign: [{name: Log, owner: me}, {path: '*', owner: you}]",
    "Log: visible_to: [domain, '*Feature'], tags: [label], group: Alone",
    "frameworks: {'Ads*': {only_in: []}, FirebaseAuth: {only_in: []}, 'Fire*': {only_in: [feature]}}",
    "exclude: [Vendor/, Log/Generated, .cache, Pods, '**/Fixtures', '*/Samples']",
    "affected: {ignore: [../android, 'Vendor/**']}",
    "severity: {print-call: off, unused-dependency: error}",
    "coverage: [{floor: 80, kind: domain}, {floor: 80, files: '**/Payee.swift'}]",
    "approved_libraries: [not-used-yet, git.example/bank/spoon, 'git@git.example:bank/spoon.git']",
    "exclude: [Soon]\nexceptions: [{rule: ineffective-policy, target: Soon, reason: Planned, until: 2999-01-01}]",
  ])
  func aLineThatWorksOrWaitsForItsFirstUseIsFine(lines: String) throws {
    #expect(try repository(lines).findings().map(\.message) == [])
  }

  @Test func aWarningIsAtItsOwnItemAndOnceForAnAnchor() throws {
    let repo = try repository("exclude: &paths", "- Vendor", "- Nowhere", "unbuilt: *paths")
    #expect(try repo.findings().map { "\($0.line):\($0.column)" } == ["14:3"])
  }

  @Test func whatMayBeInMissingSourcesIsNotReported() throws {
    let repo = try repository("feature: layers: {Storage: {}}", "settings: {money_words: [fee]}")
    try repo.remove("Features/Cards/Card.swift")
    #expect(try repo.findings().map(\.place) == ["modules.yaml:9 empty-module", "modules.yaml:12 ineffective-policy"])
  }
}
