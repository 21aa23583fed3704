import LintelSupport

/// The declared names of one sort, such as all kinds. It resolves a reference to the index of its declaration.
struct NameTable: Sendable {
  /// What an error calls such a name, as in "unknown kind".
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
          "'\(name)' is read as one \(what)",
          remedy: "Write a list in brackets: [\(name)].",
          at: node.location)
      }
      throw Failure.unknown(what, name, among: indices.keys, at: node.location)
    }
    return index
  }

  func indices(of nodes: [Node]) throws -> [Int] { try nodes.map(index) }

  /// The name that the node holds. It throws if no such name is declared.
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

/// The names that one section of modules.yaml can refer to in another.
struct NameTables: Sendable {
  let kinds: NameTable
  let modules: NameTable
  let rules: NameTable
  let vocabulary: RuleVocabulary
  /// The names of the folder modules, which no list of dependencies can mean.
  let folderModules: Set<String>

  /// The id of the module with this name, unless it is a folder module.
  func target(named name: String) -> Int? {
    folderModules.contains(name) ? nil : modules.indices[name]
  }

  /// The id of the module that an item of a list of dependencies names.
  func target(of node: Node) throws -> Int {
    let name = try modules.name(of: node)
    guard let id = target(named: name) else {
      throw Failure(
        "\(name) is a folder module, so no target can list it",
        remedy: "List the target that it is part of. That target itself needs no entry for it.",
        at: node.location)
    }
    return id
  }

  /// The ids under `rules:`.
  func optInRules(_ nodes: [Node]) throws -> Set<String> {
    Set(
      try nodes.map { node in
        let id = try rules.name(of: node)
        guard !vocabulary.alwaysOn.contains(id) else {
          throw Failure(
            "\(id) is not an opt-in rule",
            remedy: "Remove it here. To change how it counts, use 'severity'.",
            at: node.location)
        }
        return id
      })
  }
}
