/// One module of the generated app. For each of its topics it has a model, a store, a view controller and a view.
///
/// The types of a topic need those of the topic before it, so moving a late one would take all the earlier ones along.
final class AppModule {
  let name: String
  let kind: String
  /// The names of the models. The other types of a topic add a suffix to its name.
  let topics: [String]
  private let dependencies: [AppModule]

  init(name: String, kind: String, topicCount: Int, dependencies: [AppModule]) {
    var choices = SeededChoices(seed: name)
    self.name = name
    self.kind = kind
    self.dependencies = dependencies
    topics = (0..<topicCount).map { "\(name)\(choices.pick(Vocabulary.nouns))\($0)" }
  }

  private var isApp: Bool { kind == "app" }
  private var folder: String { isApp ? name : "Modules/\(name)" }

  /// The features that this feature imports.
  var otherFeatures: [AppModule] {
    isApp ? [] : dependencies.filter { $0.kind == "feature" }
  }

  var manifestEntry: String {
    """
      \(name):
        kind: \(kind)
        type: \(isApp ? "executable" : "library")
        path: \(folder)/Sources
        tests: \(folder)/Tests
        dependencies: [\(dependencies.map(\.name).joined(separator: ", "))]
    """
  }

  /// The text of each source and test, by path.
  func files() -> [String: String] {
    var files: [String: String] = [:]
    for (index, topic) in topics.enumerated() {
      for role in AppSource.Role.allCases {
        var source = source(ofTopic: index, role: role)
        files["\(folder)/Sources/Area\(index / 3)/\(source.typeName).swift"] = source.render()
      }
      guard index % 3 == 0 else { continue }
      files["\(folder)/Tests/\(topic)Tests.swift"] = AppSource.tests(of: topic, in: name)
    }
    return files
  }

  private func source(ofTopic index: Int, role: AppSource.Role) -> AppSource {
    var source = AppSource(module: name, topic: topics[index], role: role, isPublic: !isApp)
    source.previousTopic = index == 0 ? nil : topics[index - 1]
    let others = dependencies.filter { $0.name != "Shared" && (isApp || $0.kind != "feature") }
    // The files take turns over the dependencies, so that each is imported. The first model needs none and can move.
    if !others.isEmpty, index > 0 || role != .model {
      let turn = index * AppSource.Role.allCases.count + role.rawValue
      for module in [turn, turn * 5 + 1].map({ others[$0 % others.count] }) {
        source.use(module.topics[turn % module.topics.count], from: module.name)
      }
    }
    if index == topics.count - 1, role == .controller || role == .view {
      addOtherFeatures(to: &source)
    }
    return source
  }

  /// Edges take turns at what they need: nothing, a type that can move, the end of a chain of needs, or a screen.
  private func addOtherFeatures(to source: inout AppSource) {
    for feature in otherFeatures {
      var choices = SeededChoices(seed: name + feature.name)
      let first = feature.topics[0]
      let last = feature.topics[feature.topics.count - 1]
      switch choices.number(below: 6) {
      case 0: source.imports.append(feature.name)
      case 1, 2: source.use(first, from: feature.name)
      case 3, 4: source.hold(last + "Store", from: feature.name)
      default: source.hold(last + "ViewController", from: feature.name)
      }
    }
  }
}
