import LintelSupport

/// One item of a list that names modules: a module, a kind, or a pattern of module names.
package struct ModuleSelector: Hashable, Sendable {
  package let text: String
  private let pattern: NamePattern?
  private let isModule: Bool
  private let isKind: Bool

  /// - Parameter prefersModule: Whether a name that is both a module's and a kind's means the module alone.
  init(_ node: Node, names: NameTables, prefersModule: Bool = false) throws {
    text = try node.text("a kind, a module or a pattern")
    isModule = names.modules.indices[text] != nil
    isKind = names.kinds.indices[text] != nil && !(isModule && prefersModule)
    pattern = isModule || isKind ? nil : NamePattern(text)
    guard pattern?.isExact != true else {
      let valid = Array(names.kinds.indices.keys) + names.modules.indices.keys
      throw Failure.unknown("kind or module", text, among: valid, at: node.location)
    }
  }

  /// An item of `never_depends_on`, where a pattern that matches nothing would forbid nothing.
  init(forbidding node: Node, names: NameTables) throws {
    try self.init(node, names: names, prefersModule: true)
    guard let pattern else { return }
    guard !names.modules.indices.keys.contains(where: pattern.matches) else { return }
    throw Failure(
      "'\(text)' matches no module of this repository",
      remedy: "Correct it or remove it. For a module from outside the repository, use 'frameworks'.",
      at: node.location)
  }

  /// The name of the one module that it selects, if it names one.
  package var moduleName: String? { isModule && !isKind ? text : nil }

  package func matches(_ module: Module) -> Bool {
    if isModule, module.name == text { return true }
    if isKind, module.kind.name == text { return true }
    return pattern?.matches(module.name) == true
  }

  package static func == (left: ModuleSelector, right: ModuleSelector) -> Bool {
    left.text == right.text && left.isKind == right.isKind
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(text) }
}

extension [ModuleSelector] {
  package func match(_ module: Module) -> Bool { contains { $0.matches(module) } }
}
