import LintelSupport

/// What a module with one tag may depend on.
package struct TagRule: Sendable {
  package let tag: String
  package let mayDependOn: [String]
  let testsMayDependOn: [String]
  let location: Location

  init(_ entry: Node.Pair) throws {
    let fields = try Record.tag.read(entry.value)
    tag = entry.key
    mayDependOn = try fields.texts("may_depend_on")
    testsMayDependOn = try fields.texts("tests_may_depend_on")
    location = entry.keyNode.location
  }

  func allows(_ target: Module, isForTests: Bool) -> Bool {
    target.tags.contains {
      mayDependOn.contains($0) || (isForTests && testsMayDependOn.contains($0))
    }
  }
}

/// Who may import some modules from outside the repository.
package struct FrameworkRule: Sendable {
  package let pattern: NamePattern
  package let onlyIn: [ModuleSelector]
  package let reason: String?
  let location: Location

  init(_ entry: Node.Pair, names: NameTables) throws {
    location = entry.keyNode.location
    let fields = try Record.framework.read(entry.value, at: location)
    pattern = NamePattern(entry.key)
    onlyIn = try fields.items("only_in").map { try ModuleSelector($0, names: names) }
    reason = try fields.text("reason")
  }
}

/// The rules under `tags` and `frameworks`, which hold on top of the kinds.
package final class Restrictions: Sendable {
  let tags: [TagRule]
  package let frameworks: [FrameworkRule]

  init(_ fields: Fields, names: NameTables) throws {
    tags = try fields.entries("tags").map(TagRule.init)
    frameworks = try fields.entries("frameworks").map {
      try FrameworkRule($0, names: names)
    }
  }

  /// The rule with exactly this name, or else the first whose pattern matches it.
  package func rule(forFramework name: String) -> FrameworkRule? {
    let exact = frameworks.first { $0.pattern.text == name }
    return exact ?? frameworks.first { $0.pattern.matches(name) }
  }

  /// Refuses a rule that could never apply: one for a misspelt tag, or a framework rule for a local library.
  func validate(against modules: [Module]) throws {
    let used = tags.isEmpty ? [] : Set(modules.flatMap(\.tags))
    let withoutRule = used.subtracting(tags.map(\.tag)).sorted()
    for rule in tags where !used.contains(rule.tag) {
      let nearest = rule.tag.nearest(among: withoutRule)
      guard let nearest, nearest.isClose else { continue }
      throw Failure(
        "no module has the tag '\(rule.tag)'",
        remedy: "Did you mean '\(nearest.name)'?",
        at: rule.location)
    }
    for rule in frameworks where rule.pattern.isExact {
      let own = modules.first {
        $0.importName == rule.pattern.text && $0.type == .library && !$0.isFolder
      }
      guard let own else { continue }
      let isAlsoExternal = modules.contains { $0.externals.contains(own.importName) }
      if isAlsoExternal { continue }
      throw Failure(
        "\(own.name) is a module of this repository, and 'frameworks' is for outside ones",
        remedy: "Give the module 'visible_to' instead.",
        at: rule.location)
    }
  }
}
