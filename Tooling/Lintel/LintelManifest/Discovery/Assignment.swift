import LintelSupport

/// What `assign` gives to one module. For each key, the first matching entry that has it wins.
package struct Assignment: Sendable {
  package fileprivate(set) var kind: Kind?
  package fileprivate(set) var owner: String?
  package fileprivate(set) var group: String?
  fileprivate(set) var tags: [String]?
  fileprivate(set) var visibleTo: [ModuleSelector]?
  fileprivate(set) var neverDependsOn: [ModuleSelector]?
  fileprivate(set) var hasPublicAPI: Bool?

  init(name: String, path: String, type: ModuleType, by rules: [AssignRule]) {
    for rule in rules {
      guard let captures = rule.captures(name: name, path: path, type: type) else { continue }
      let fill = { (text: String) in Placeholders.fill(text) { captures[$0] } }
      kind = kind ?? rule.kind
      owner = owner ?? rule.owner.map(fill)
      group = group ?? rule.group.map(fill)
      tags = tags ?? rule.tags?.map(fill)
      visibleTo = visibleTo ?? rule.visibleTo
      neverDependsOn = neverDependsOn ?? rule.neverDependsOn
      hasPublicAPI = hasPublicAPI ?? rule.hasPublicAPI
    }
  }
}

/// One entry under `assign`. It matches the modules that fit its `name`, its `path` and its `type`.
package struct AssignRule: Sendable {
  /// The entry as modules.yaml has it.
  package let node: Node
  private let names: [Glob]?
  private let paths: [Glob]?
  private let types: [ModuleType]?
  package let kind: Kind?
  fileprivate let owner: String?
  fileprivate let group: String?
  fileprivate let tags: [String]?
  fileprivate let visibleTo: [ModuleSelector]?
  fileprivate let neverDependsOn: [ModuleSelector]?
  fileprivate let hasPublicAPI: Bool?

  init(_ node: Node, kinds: [Kind], names nameTables: NameTables) throws {
    let fields = try Record.assignment.read(node)
    self.node = node
    names = try fields.list("name") { Glob(capturing: try $0.text("'name'")) }
    paths = try fields.list("path") { Glob(capturing: try $0.path("'path'")) }
    types = try fields.list("type") { try $0.choice("type") }
    let patterns = (names ?? []) + (paths ?? [])
    let captured = patterns.flatMap { Placeholders.words(in: $0.pattern) }
    kind = try fields["kind"].map { kinds[try nameTables.kinds.index(of: $0)] }
    owner = try fields["owner"]?.template("'owner'", using: captured)
    group = try fields["group"]?.template("'group'", using: captured)
    tags = try fields.list("tags") { try $0.template("a tag", using: captured) }
    visibleTo = try fields.list("visible_to") {
      try ModuleSelector($0, names: nameTables)
    }
    neverDependsOn = try fields.list("never_depends_on") {
      try ModuleSelector(forbidding: $0, names: nameTables)
    }
    hasPublicAPI = try fields["public_api"]?.flag("'public_api'")
  }

  package func matches(_ module: Module) -> Bool {
    captures(name: module.name, path: module.path, type: module.type) != nil
  }

  /// Whether it matches a module, and the module ends up with what it gives under a key.
  package func hasEffect(on module: Module, under key: String) -> Bool {
    guard matches(module) else { return false }
    let given = Assignment(name: module.name, path: module.path, type: module.type, by: [self])
    return switch key {
    case "kind": given.kind === module.kind
    case "owner": given.owner == module.owner
    case "group": given.group == module.group
    case "tags": (given.tags ?? []).allSatisfy(module.tags.contains)
    case "visible_to": given.visibleTo == module.visibleTo
    case "public_api": given.hasPublicAPI == module.hasPublicAPI
    default: (given.neverDependsOn ?? []).allSatisfy(module.neverDependsOn.contains)
    }
  }

  /// What its placeholders stand for in a module, or nil if it does not match the module.
  fileprivate func captures(
    name: String,
    path: String,
    type: ModuleType
  ) -> [String: String]? {
    guard types?.contains(type) != false else { return nil }
    guard let inName = Self.captures(of: names, in: [name]) else { return nil }
    // A pattern for a folder also holds for all that lies below it.
    let folders = paths == nil ? [] : Array(Path.ancestors(of: path).reversed())
    let inPath = Self.captures(of: paths, in: folders)
    return inPath?.merging(inName) { _, fromName in fromName }
  }

  private static func captures(
    of patterns: [Glob]?,
    in texts: [String]
  ) -> [String: String]? {
    guard let patterns else { return [:] }
    for text in texts {
      for pattern in patterns {
        if let captures = pattern.captures(in: text) { return captures }
      }
    }
    return nil
  }
}
