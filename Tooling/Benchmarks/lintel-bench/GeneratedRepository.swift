import LintelSupport

/// A layered app with ten files and a thousand lines in each module, and no finding unless it is tangled.
struct GeneratedRepository {
  private struct Module {
    let kind: String
    let name: String
    let dependencies: [String]
    /// The feature that it imports in a tangled repository.
    var forbidden: (name: String, isUsed: Bool)?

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
    let featureCount = count - 2 * shared
    let features = (0..<featureCount).map {
      Module(
        kind: "feature", name: "Feature\($0)",
        dependencies: some("Domain", near: $0, below: shared) + some("Core", near: $0, below: shared),
        forbidden: $0 % 10 == 0 ? ("Feature\(($0 * 7 + 3) % featureCount)", $0 % 30 != 0) : nil)
    }
    modules = domains + cores + features
  }

  /// How many imports are forbidden if it is written tangled.
  var forbiddenImports: Int { modules.count { $0.forbidden != nil } }

  /// - Parameter isTangled: Whether one feature in ten imports another. A third of those use nothing of it.
  func write(to root: String, isTangled: Bool = false) throws {
    for module in modules {
      for index in 0..<10 {
        let layer = module.kind == "feature" ? ["Domain", "Data", "Presentation"][index % 3] : "Sources"
        let name = "\(module.name)Item\(index)"
        let path = index == 9 ? "Tests/\(module.name)Tests/\(name)Tests.swift" : "\(module.path)/\(layer)/\(name).swift"
        let text = Self.source(at: index, of: module, in: layer, isTangled: isTangled)
        try Files.createFolders(Path.parent(of: Path.join(root, path)))
        try Files.create(Path.join(root, path), bytes: Array(text.utf8))
      }
    }
  }

  /// A file names a type of each module that it imports. One file in three needs its first import only for a member
  /// of an inferred type, which is the costly case for `unused-import`.
  private static func source(at index: Int, of module: Module, in layer: String, isTangled: Bool) -> String {
    let name = "\(module.name)Item\(index)"
    var imports = module.dependencies.filter { !$0.hasPrefix("Core") || layer == "Data" || layer == "Sources" }
    var types = imports.map { $0 + "Item0" }
    var uses: [String] = []
    if let first = types.first, index == 0 {
      uses.append("enum \(module.name)Links { static let first: \(first)? = nil }")
    } else if !types.isEmpty, index % 3 == 2 {
      types.removeFirst()
      uses.append("let title\(index) = \(module.name)Links.first?.title")
    }
    if isTangled, index == 2, let forbidden = module.forbidden {
      imports.append(forbidden.name)
      if forbidden.isUsed { types.append(forbidden.name + "Item3") }
    }
    uses.append("typealias \(name)Inputs = (\(types.joined(separator: ", ")))")
    return SampleSource.text(name: name, imports: imports, uses: uses)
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
