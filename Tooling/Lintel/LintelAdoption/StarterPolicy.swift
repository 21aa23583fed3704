import LintelManifest
import LintelSupport

/// The kinds that `init` starts a repository with, and the entries of `assign` that give them out.
struct StarterPolicy {
  /// The name suffixes that show a module's role in a feature. The first of each is written even if no module has it.
  enum Role {
    static let interface: [String] = ["Interface", "Interfaces"]
    static let testing: [String] = [
      "Testing", "Mocks", "Mock", "Fakes", "Stubs", "TestKit", "TestSupport", "TestHelpers", "TestUtils",
      "TestUtilities",
    ]
    static let example: [String] = [
      "Example", "Demo", "DemoApp", "ExampleApp", "SampleApp",
    ]
    static let all: [String] = interface + testing + example
  }

  static let kinds: String = """
    # The policy. A kind may depend on the kinds that it lists, and on modules of its own group.
    # Split `library` into kinds of your own, such as domain and core, and give them out under `assign`.
    kinds:
      app: {may_depend_on: [app, feature, interface, library, testing, tool], tests_may_depend_on: [test]}
      example:  # an app that shows one feature, and is never shipped
        may_depend_on: [app, example, feature, interface, library, testing, tool]
        tests_may_depend_on: [test]
        allow_testable: true
      feature:  # It may not depend on `feature`: that is the ban.
        may_depend_on: [interface, library, tool]
        tests_may_depend_on: [app, example, testing, test]
      interface: {may_depend_on: [interface, library, tool], tests_may_depend_on: [testing, test]}
      library: {may_depend_on: [interface, library, tool], tests_may_depend_on: [testing, test]}
      tool: {may_depend_on: [app, library, tool], tests_may_depend_on: [testing, test]}  # macros and plugins
      testing:  # mocks and fixtures, for tests and example apps
        may_depend_on: [feature, interface, library, testing, tool]
        tests_may_depend_on: [test]
        allow_testable: true
      test: {may_depend_on: [app, example, feature, interface, library, testing, tool, test]}
    """

  /// Every entry but the last, which takes all that is left.
  private let assignments: [String]
  /// The entries that give out owners.
  var ownerAssignments: [String] = []
  /// The libraries that hold an app's feature folders. They have to be free to import those, once they are extracted.
  var featureHosts: [String] = []

  /// - Parameter libraries: The names of the modules of that type.
  /// - Parameter testSupport: The libraries that only tests can use, whatever they are called.
  init(
    modules: [(name: String, path: String)],
    libraries: [String],
    features: FeaturePatterns,
    testSupport: [String]
  ) {
    let names = Set(modules.map(\.name))
    func patterns(_ endings: [String]) -> [String] {
      let used = endings.filter { ending in
        ending == endings[0] || names.contains { $0.hasSuffix(ending) }
      }
      return used.map { "*" + $0 }
    }
    func entry(
      _ patterns: [String],
      type: String = "library",
      kind: String
    ) -> String {
      let name = patterns.count == 1 ? YAML.scalar(patterns[0]) : YAML.list(patterns)
      return "{name: \(name), type: \(type), kind: \(kind)}"
    }
    // `CardsAPI` is an interface only where `Cards` or `CardsImpl` is a module too. Otherwise it is a client.
    let apis = names.filter { $0.hasSuffix("API") }
    let implementedCount = apis.count { api in
      ["", "Impl"].contains { names.contains(api.dropLast(3) + $0) }
    }
    let hasAPIs = implementedCount * 2 > apis.count
    let otherSupport = testSupport.filter { !Role.testing.contains(where: $0.hasSuffix) }
    // `ABTesting` ends in `Testing`, but does not hold the mocks of a module `AB`.
    let lookalikes = libraries.filter { name in
      name.hasSuffix("Testing") && !testSupport.contains(name)
        && !names.contains { $0 != name && $0.hasPrefix(name.dropLast(7)) }
    }
    var entries: [String] = []
    if !lookalikes.isEmpty {
      entries.append(entry(lookalikes.sorted().map(Glob.escape), kind: "library"))
    }
    entries += [
      "{type: [macro, plugin], kind: tool}",
      entry(patterns(Role.example), type: "[executable, library]", kind: "example"),
      "{type: executable, kind: app}",
      entry(patterns(Role.interface) + (hasAPIs ? ["*API"] : []), kind: "interface"),
      entry(patterns(Role.testing) + otherSupport.map(Glob.escape), kind: "testing"),
    ]
    entries += features.assignments(for: modules)
    assignments = entries + ["{type: test, kind: test}"]
  }

  /// - Parameter apps: The modules that are apps, though no build says so.
  /// - Parameter libraries: The executables that are libraries, since other modules depend on them.
  func text(apps: [String] = [], libraries: [String] = []) -> String {
    func entries(naming names: [String], kind: String) -> [String] {
      names.isEmpty ? [] : ["{name: \(YAML.list(names.map(Glob.escape))), kind: \(kind)}"]
    }
    let first = entries(naming: libraries, kind: "library")
    let last = entries(naming: apps + featureHosts, kind: "app") + ["{kind: library}"]
    return """
      \(Self.kinds)

      # What each module is. For each key, the first matching entry that has it wins, so add yours at the top.
      assign:
      \((first + assignments + last + ownerAssignments).map { "  - " + $0 }.text)
      """
  }
}
