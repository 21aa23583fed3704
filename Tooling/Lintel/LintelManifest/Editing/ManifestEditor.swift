import LintelSupport

/// Changes the text of modules.yaml and leaves its comments, order and style as they are.
///
/// After each change the text is read again and compared with what was meant, so an edit that an anchor would carry
/// into other modules is refused instead of made.
package struct ManifestEditor {
  /// The addition or removal of one name in a module's `dependencies` or `test_dependencies`.
  package struct Edit: Hashable, Sendable {
    package let module: String
    package let target: String
    package let isForTests: Bool
    package let isAddition: Bool

    package init(module: String, target: String, isForTests: Bool, isAddition: Bool) {
      self.module = module
      self.target = target
      self.isForTests = isForTests
      self.isAddition = isAddition
    }

    fileprivate var key: String { isForTests ? "test_dependencies" : "dependencies" }
  }

  private typealias Edges = [String: [String: Set<String>]]

  package private(set) var file: TextFile
  package private(set) var manifest: Manifest

  package init(file: TextFile, manifest: Manifest) {
    self.file = file
    self.manifest = manifest
  }

  /// Whether a module's lists can change without changing another module's.
  package func canEdit(_ edit: Edit) -> Bool {
    guard let entry = modules?.value.pair(edit.module), !entry.isMerged, entry.value.sharing == .own else {
      return false
    }
    let list = entry.value.pair(edit.key)
    return list?.isMerged == true || list?.value.sharing != .anchor
  }

  package mutating func apply(_ edits: [Edit]) throws {
    // One edit to each module at a time, so that no two splices overlap.
    var queues = Dictionary(grouping: edits.unique(), by: \.module).mapValues { $0[...] }
    while case let round = queues.keys.compactMap({ queues[$0]?.popFirst() }), !round.isEmpty {
      let splicer = Splicer(file.text)
      var expected = Self.edges(of: manifest)
      var splices: [Splicer.Splice] = []
      for edit in round where expected[edit.module]?[edit.key]?.contains(edit.target) != edit.isAddition {
        guard canEdit(edit), let entry = modules?.value.pair(edit.module) else { throw refusal(edit.module) }
        splices += try self.splices(for: edit, in: entry.value, with: splicer)
        expected[edit.module]?[edit.key]?.formSymmetricDifference([edit.target])
      }
      try commit(splicer.applying(splices), expecting: expected, about: round.map(\.module).sorted().listed())
    }
  }

  /// Declares a module after the last one of its kind.
  package mutating func add(_ entry: ModuleEntry) throws {
    guard let modules else { throw refusal(entry.name) }
    let splicer = Splicer(file.text)
    let siblings = try modules.value.pairs("'modules'").filter { !$0.isMerged }
    let splice: Splicer.Splice
    if let last = siblings.last(where: { manifest.module(named: $0.key)?.kind.name == entry.kind }) ?? siblings.last {
      let step = max(last.keyNode.location.column - modules.keyNode.location.column, 2)
      let lines = last.value.isFlow ? [entry.inline] : entry.lines(indent: String(repeating: " ", count: step))
      splice = splicer.insert(inline: entry.inline, lines: lines, after: last.span, in: modules.value)
    } else {
      let block = entry.lines().map { "\n  " + $0 }.joined()
      splice = splicer.replaceValue(of: modules, with: manifest.document.isFlow ? "{\(entry.inline)}" : block)
    }
    var expected = Self.edges(of: manifest)
    expected[entry.name] = ["dependencies": Set(entry.dependencies), "test_dependencies": Set(entry.testDependencies)]
    try commit(splicer.applying([splice]), expecting: expected, about: entry.name)
  }

  package mutating func removeModule(_ name: String) throws {
    guard let modules, let entry = modules.value.pair(name), !entry.isMerged else { throw refusal(name) }
    let splicer = Splicer(file.text)
    var expected = Self.edges(of: manifest)
    expected[name] = nil
    let splices = [splicer.remove(entry.span, from: modules.value, keepingComment: false)]
    try commit(splicer.applying(splices), expecting: expected, about: name)
  }

  package mutating func removeExceptions(where isUnwanted: (Exception) -> Bool) throws {
    // From the last to the first, so that the indices of the others hold.
    for index in manifest.exceptions.indices.filter({ isUnwanted(manifest.exceptions[$0]) }).reversed() {
      guard let list = manifest.document.pair("exceptions")?.value, list.sharing == .own else {
        throw refusal("exceptions")
      }
      let splicer = Splicer(file.text)
      let splices = [splicer.remove(try list.items("'exceptions'")[index].span, from: list, keepingComment: true)]
      try commit(splicer.applying(splices), expecting: Self.edges(of: manifest), about: "exceptions")
    }
  }

  private var modules: Node.Pair? { manifest.document.pair("modules") }

  private func splices(for edit: Edit, in module: Node, with splicer: Splicer) throws -> [Splicer.Splice] {
    let pair = module.pair(edit.key)
    let items = try pair?.value.items(edit.key) ?? []
    if let pair, !pair.isMerged, pair.value.sharing == .own, case .list = pair.value.value, let last = items.last {
      let name = YAML.scalar(edit.target)
      if edit.isAddition { return [splicer.insert(inline: name, lines: [name], after: last.span, in: pair.value)] }
      return items.filter { $0.spelling == edit.target }.map {
        splicer.remove($0.span, from: pair.value, keepingComment: true)
      }
    }
    // The list is absent, empty, a single name or borrowed from elsewhere, so the module gets one of its own.
    let names = items.compactMap(\.spelling).filter { $0 != edit.target } + (edit.isAddition ? [edit.target] : [])
    if let pair, !pair.isMerged { return [splicer.replaceValue(of: pair, with: YAML.list(names))] }
    guard let last = try module.pairs("a module").last(where: { !$0.isMerged }) else { throw refusal(edit.module) }
    let line = "\(edit.key): \(YAML.list(names))"
    return [splicer.insert(inline: line, lines: [line], after: last.span, in: module)]
  }

  private mutating func commit(_ text: String, expecting expected: Edges, about subject: String) throws {
    let edited: Manifest
    do {
      edited = try Manifest(parsing: text, vocabulary: manifest.directories.vocabulary)
    } catch let failure as Failure {
      throw Failure(
        "changing \(subject) would leave modules.yaml invalid: \(failure.cause)",
        remedy: "Remove what else in modules.yaml refers to it, or make the change by hand.")
    }
    guard Self.edges(of: edited) == expected else { throw refusal(subject) }
    file.text = text
    manifest = edited
  }

  private static func edges(of manifest: Manifest) -> Edges {
    let names = { (list: [Dependency]) in Set(list.map { manifest.modules[$0.module].name }) }
    return Dictionary(
      uniqueKeysWithValues: manifest.modules.map {
        ($0.name, ["dependencies": names($0.dependencies), "test_dependencies": names($0.testDependencies)])
      })
  }

  private func refusal(_ subject: String) -> Failure {
    Failure(
      "cannot change \(subject) in modules.yaml without changing what shares it through an anchor",
      remedy: "Make the change by hand.", at: manifest.module(named: subject)?.location)
  }
}
