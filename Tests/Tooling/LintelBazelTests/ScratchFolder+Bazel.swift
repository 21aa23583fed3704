import LintelTestKit
import TestSupport

extension ScratchFolder {
  /// An app over the features Cards and Loans and the core module Log. `modules` is the last key.
  static func sampleBank(
    _ more: String = "",
    above: String = "",
    files: [String: String] = [:]
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      \(above)
      kinds:
        app: {may_depend_on: [feature, core]}
        feature: {may_depend_on: [core], tests_may_depend_on: [testing]}
        core: {may_depend_on: [core]}
        testing: {may_depend_on: [core, testing]}
      modules:
        my-app: {kind: app, type: executable, path: App, dependencies: [Cards, Loans]}
        Cards: {kind: feature, path: Cards, dependencies: [Log], tests: Cards/Tests}
        Loans: {kind: feature, path: Loans, dependencies: [Log]}
        Log: {kind: core, path: Log}
      \(more)
      """
    let sources = [
      "modules.yaml": manifest,
      "App/main.swift": "import Cards\nimport Loans",
      "Cards/Card.swift": "import Log",
      "Cards/Tests/CardTests.swift": "import Cards",
      "Loans/Loan.swift": "import Log",
      "Log/Log.swift": "",
    ]
    return try ScratchFolder(files: sources.merging(files) { _, given in given })
  }

  @discardableResult
  func export(_ options: String...) -> Outcome {
    lintel(["export", "bazel"] + options)
  }

  /// The call with this name in a package's BUILD file, on one line and with no trailing commas.
  func rule(_ name: String, in package: String) throws -> String {
    let calls = try read(package + "/BUILD.bazel").split(separator: "\n\n")
    let call = calls.first { $0.contains("\n    name = \"\(name)\",") } ?? ""
    let closed = call.replacing(/,\n *([\])}])/) { $0.1 }
    let opened = closed.replacing(/([\[({])\n */) { $0.1 }
    return String(opened.replacing(/\n */, with: " "))
  }

  /// The packages that may depend on a target, with each package group looked up.
  func audience(of name: String, in package: String) throws -> Set<String> {
    var pending = try list("visibility", of: rule(name, in: package))
    var packages: Set<String> = []
    while let label = pending.popLast() {
      if label.hasSuffix(":__pkg__") {
        packages.insert(String(label.dropFirst(2).dropLast(8)))
        continue
      }
      let group = try rule(String(label.drop { $0 != ":" }.dropFirst()), in: ".")
      let members = try list("packages", of: group)
      packages.formUnion(members.map { String($0.dropFirst(2)) })
      pending += try list("includes", of: group)
    }
    return packages.subtracting([package])
  }

  private func list(_ attribute: String, of call: String) throws -> [String] {
    let pattern = try Regex<(Substring, Substring)>(attribute + #" = \[(.*?)\]"#)
    let items = call.firstMatch(of: pattern)?.1 ?? ""
    return items.matches(of: /"(.*?)"/).map { String($0.1) }
  }
}
