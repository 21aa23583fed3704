import LintelSupport

/// Half a million lines with the shape of a real app.
///
/// One target holds a third of the code. Below it are 100 small features, which import each other, a chain of 60
/// libraries, and a large `Shared` that every file needs.
struct GeneratedApp {
  private static let featureCount: Int = 100
  private static let libraryCount: Int = 60

  private var modules: [AppModule] = []

  init() {
    let shared = AppModule(name: "Shared", kind: "library", topicCount: 40, dependencies: [])
    var libraries: [AppModule] = []
    for number in 0..<Self.libraryCount {
      let library = AppModule(
        name: "Library\(number)",
        kind: "library",
        topicCount: 1 + number % 3,
        dependencies: [shared] + Self.neighbours(among: libraries))
      libraries.append(library)
    }
    var features: [AppModule] = []
    for number in 0..<Self.featureCount {
      let used = [3, 17, 40].map { libraries[(number * 7 + $0) % libraries.count] }
      let feature = AppModule(
        name: "Feature\(number)",
        kind: "feature",
        topicCount: 1 + number % 4,
        dependencies: [shared] + used + Self.neighbours(among: features).prefix(2))
      features.append(feature)
    }
    let below = [shared] + libraries + features
    modules = below + [AppModule(name: "App", kind: "app", topicCount: 230, dependencies: below)]
  }

  /// The last module, which makes one long chain, and two that are further back.
  private static func neighbours(among earlier: [AppModule]) -> [AppModule] {
    guard !earlier.isEmpty else { return [] }
    let indices = [earlier.count - 1, earlier.count * 2 / 3, earlier.count / 4]
    return indices.unique().map { earlier[$0] }
  }

  /// How many findings it has if a feature may not import another. Each such edge has two imports and a declaration.
  var findingCount: Int {
    modules.reduce(0) { $0 + 3 * $1.otherFeatures.count }
  }

  /// Writes the sources, and returns how many lines they have.
  func write(to root: String) throws -> Int {
    var lineCount = 0
    for files in [SharedSources.files] + modules.map({ $0.files() }) {
      try createFiles(files, in: root)
      for text in files.values { lineCount += text.utf8.count { $0 == UInt8(ascii: "\n") } }
    }
    return lineCount
  }

  func manifest(allowingFeatureImports: Bool) -> String {
    """
    version: 1
    kinds:
      app: {may_depend_on: [feature, library]}
      feature: {may_depend_on: [library\(allowingFeatureImports ? ", feature" : "")]}
      library: {may_depend_on: [library]}
    modules:
    \(modules.map(\.manifestEntry).text)
    """
  }
}
