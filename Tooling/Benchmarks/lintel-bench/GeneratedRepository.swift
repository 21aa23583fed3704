import LintelSupport

/// A layered app with ten files and a thousand lines in each module, and no finding under any rule.
struct GeneratedRepository {
  private struct Module {
    let kind: String
    let name: String
    let dependencies: [String]

    var path: String { "Modules/\(kind.capitalizedFirst)s/\(name)" }
  }

  private let modules: [Module]

  /// Six in ten modules are features, and each module imports up to six others.
  init(modules count: Int) {
    let shared = max(count / 5, 3)
    func some(_ prefix: String, near index: Int, below limit: Int) -> [String] {
      limit == 0 ? [] : [1, 7, 31].map { "\(prefix)\((index * 13 + $0) % limit)" }.unique()
    }
    let domains = (0..<shared).map {
      Module(kind: "domain", name: "Domain\($0)", dependencies: some("Domain", near: $0, below: $0))
    }
    let cores = (0..<shared).map {
      Module(kind: "core", name: "Core\($0)", dependencies: some("Core", near: $0, below: $0))
    }
    let features = (0..<count - 2 * shared).map {
      Module(
        kind: "feature", name: "Feature\($0)",
        dependencies: some("Domain", near: $0, below: shared) + some("Core", near: $0, below: shared))
    }
    modules = domains + cores + features
  }

  func write(to root: String) throws {
    for module in modules {
      for index in 0..<10 {
        let layer = module.kind == "feature" ? ["Domain", "Data", "Presentation"][index % 3] : "Sources"
        let imports = module.dependencies.filter { !$0.hasPrefix("Core") || layer == "Data" || layer == "Sources" }
        let name = "\(module.name)Item\(index)"
        let path = index == 9 ? "Tests/\(module.name)Tests/\(name)Tests.swift" : "\(module.path)/\(layer)/\(name).swift"
        try Files.createFolders(Path.parent(of: Path.join(root, path)))
        try Files.create(Path.join(root, path), bytes: Array(SampleSource.text(name: name, imports: imports).utf8))
      }
    }
  }

  /// - Parameter rules: The opt-in rules. With none, the layers go too, which leaves the graph and import rules.
  func manifest(rules: [String]) -> String {
    let list = "rules: [\(rules.joined(separator: ", "))]"
    let layers = """
          layers:
            Domain: {may_depend_on: [domain]}
            Data: {may_use: [Domain], may_depend_on: [domain, core]}
            Presentation: {may_use: [Domain], may_depend_on: [domain]}

      """
    let entries = modules.map { module in
      """
        \(module.name):
          kind: \(module.kind)
          path: \(module.path)
          owner: "@bank/\(module.kind)"
          dependencies: [\(module.dependencies.joined(separator: ", "))]
          tests: Tests/\(module.name)Tests
      """
    }
    return """
      version: 1
      kinds:
        domain: {may_depend_on: [domain], may_import: [Foundation], \(list)}
        core: {may_depend_on: [core], \(list)}
        feature:
          may_depend_on: [domain, core]
          \(list)
      \(rules.isEmpty ? "" : layers)modules:
      \(entries.text)
      """
  }
}
