import LintelSupport

/// The names that a manifest declares, each with its index, for resolving the places that refer to them.
struct Directory: Sendable {
  private let what: String
  let indices: [String: Int]

  init(_ what: String, _ names: some Sequence<String>) {
    self.what = what
    indices = Dictionary(zip(names, 0...)) { first, _ in first }
  }

  func index(of node: Node) throws -> Int {
    let name = try node.text("the name of a \(what)")
    guard let index = indices[name] else {
      if name.contains(",") {
        throw Failure(
          "'\(name)' is read as one \(what)", remedy: "Write a list in brackets: [\(name)].", at: node.location)
      }
      throw Failure.unknown(what, name, among: indices.keys, at: node.location)
    }
    return index
  }

  func indices(of nodes: [Node]) throws -> [Int] { try nodes.map(index) }

  /// The name, once it is known to be declared.
  func name(of node: Node) throws -> String {
    _ = try index(of: node)
    return try node.text(what)
  }

  /// A name that is declared, or any pattern.
  func nameOrPattern(of node: Node) throws -> String {
    if let text = node.spelling, Glob.isPattern(text) { return text }
    return try name(of: node)
  }
}

/// Everything that one part of a manifest can name in another.
struct Directories: Sendable {
  let kinds: Directory
  let modules: Directory
  let rules: Directory
  let vocabulary: RuleVocabulary

  /// The ids under `rules:`.
  func optInRules(_ nodes: [Node]) throws -> Set<String> {
    Set(
      try nodes.map { node in
        let id = try rules.name(of: node)
        guard !vocabulary.alwaysOn.contains(id) else {
          throw Failure(
            "\(id) is not an opt-in rule", remedy: "Remove it here. To change how it counts, use 'severity'.",
            at: node.location)
        }
        return id
      })
  }
}

/// The ids of the built-in rules, which a manifest is checked against.
package struct RuleVocabulary: Sendable {
  let alwaysOn: [String]
  let optIn: [String]
  /// The rules that no exception can waive.
  let unwaivable: [String]
  /// The rules whose findings are about an edge between two modules.
  let aboutEdges: [String]
  /// The rules whose findings may belong to no module.
  let moduleless: [String]

  package init(
    alwaysOn: [String], optIn: [String], unwaivable: [String], aboutEdges: [String], moduleless: [String]
  ) {
    self.alwaysOn = alwaysOn
    self.optIn = optIn
    self.unwaivable = unwaivable
    self.aboutEdges = aboutEdges
    self.moduleless = moduleless
  }
}
