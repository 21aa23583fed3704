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
    let featureCount = count - 2 * shared
    func libraries(_ kind: String) -> [Module] {
      let prefix = kind.capitalizedFirst
      return (0..<shared).map { index in
        let dependencies = Self.pick(prefix, seed: index, below: index)
        return Module(kind: kind, name: "\(prefix)\(index)", dependencies: dependencies)
      }
    }
    let features = (0..<featureCount).map { index in
      let domains = Self.pick("Domain", seed: index, below: shared)
      let cores = Self.pick("Core", seed: index, below: shared)
      let otherFeature = "Feature\((index * 7 + 3) % featureCount)"
      return Module(
        kind: "feature",
        name: "Feature\(index)",
        dependencies: domains + cores,
        forbidden: index % 10 == 0 ? (otherFeature, index % 30 != 0) : nil)
    }
    modules = libraries("domain") + libraries("core") + features
  }

  /// The names of up to three modules whose numbers are below the limit. The same seed gives the same names.
  private static func pick(_ prefix: String, seed: Int, below limit: Int) -> [String] {
    guard limit != 0 else { return [] }
    return [1, 7, 31].map { "\(prefix)\((seed * 13 + $0) % limit)" }.unique()
  }

  /// How many imports are forbidden if it is written tangled.
  var forbiddenImports: Int { modules.count { $0.forbidden != nil } }

  /// - Parameter isTangled: Whether one feature in ten imports another feature. A third of those imports are unused.
  func write(to root: String, isTangled: Bool = false) throws {
    for module in modules {
      for index in 0..<10 {
        let featureLayer = ["Domain", "Data", "Presentation"][index % 3]
        let layer = module.kind == "feature" ? featureLayer : "Sources"
        let name = "\(module.name)Item\(index)"
        let testPath = "Tests/\(module.name)Tests/\(name)Tests.swift"
        let path = index == 9 ? testPath : "\(module.path)/\(layer)/\(name).swift"
        let text = Self.source(at: index, of: module, in: layer, isTangled: isTangled)
        try createFile(path, in: root, text: text)
      }
    }
  }

  /// A file names a type of each module that it imports. One file in three needs its first import only for a member
  /// of an inferred type, which is the costly case for `unused-import`.
  private static func source(at index: Int, of module: Module, in layer: String, isTangled: Bool) -> String {
    let name = "\(module.name)Item\(index)"
    let mayUseCore = layer == "Data" || layer == "Sources"
    var imports = module.dependencies.filter { mayUseCore || !$0.hasPrefix("Core") }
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

  /// - Parameter rules: The opt-in rules. If there are none, the layers are left out too, so that only the graph and
  ///   import rules run.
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
