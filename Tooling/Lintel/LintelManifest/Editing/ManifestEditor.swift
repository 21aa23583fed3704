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

    package var key: String { isForTests ? "test_dependencies" : "dependencies" }
  }

  private typealias Edges = [String: [String: Set<String>]]

  package private(set) var file: TextFile
  package private(set) var manifest: Manifest
  /// The modules that the build files will give once the change is made. It takes effect with the next edit.
  package var discovered: [DiscoveredModule]

  package init(file: TextFile, manifest: Manifest) {
    self.file = file
    self.manifest = manifest
    discovered = manifest.discovered
  }

  /// The line to change, for an edit that only a build file can make.
  package func buildFileLine(for edit: Edit) -> Location? {
    guard let module = manifest.module(named: edit.module), let declaration = module.buildFile, !edit.isForTests else {
      return nil
    }
    let listed = module.dependencies.first { manifest.modules[$0.module].name == edit.target }?.location
    return listed?.file == Manifest.fileName ? nil : listed ?? declaration
  }

  /// Whether a module's lists can change without changing another module's.
  package func canEdit(_ edit: Edit) -> Bool {
    guard buildFileLine(for: edit) == nil else { return false }
    guard let entry = manifest.entry(of: edit.module), !entry.isMerged, entry.value.sharing == .own else {
      return false
    }
    let list = entry.value.pair(edit.key)
    return list?.isMerged == true || list?.value.sharing != .anchor
  }

  package mutating func apply(_ edits: [Edit]) throws {
    // One pass for each list and each direction, so that no two splices overlap.
    for (isForTests, isAddition) in [(false, true), (false, false), (true, true), (true, false)] {
      let round = edits.unique().filter { $0.isForTests == isForTests && $0.isAddition == isAddition }
      guard !round.isEmpty else { continue }
      var expected = Self.edges(of: manifest)
      let due = round.filter { expected[$0.module]?[$0.key]?.contains($0.target) != isAddition }
      guard !due.isEmpty else { continue }
      let splicer = Splicer(file.text)
      var splices: [Splicer.Splice] = []
      for (name, edits) in Dictionary(grouping: due, by: \.module) {
        guard canEdit(edits[0]), let entry = manifest.entry(of: name) else { throw refusal(name) }
        splices += try self.splices(for: edits, in: entry.value, with: splicer)
        expected[name]?[edits[0].key]?.formSymmetricDifference(edits.map(\.target))
      }
      try commit(splicer.applying(splices), expecting: expected, about: due.map(\.module).unique().sorted().listed())
    }
  }

  /// Declares a module after the last one of its kind.
  package mutating func add(_ entry: ModuleEntry) throws { try add([entry]) }

  /// Declares modules that may depend on each other, each after the last one of its kind.
  package mutating func add(_ entries: [ModuleEntry]) throws {
    let splicer = Splicer(file.text)
    var expected = Self.edges(of: manifest)
    for entry in entries {
      expected[entry.name] = [
        "dependencies": Set(entry.dependencies), "test_dependencies": Set(entry.testDependencies),
      ]
    }
    let splices = entries.isEmpty ? [] : try splices(adding: entries, with: splicer)
    try commit(splicer.applying(splices), expecting: expected, about: entries.map(\.name).listed())
  }

  /// Takes modules out of `modules`, and out of the lists of those that stay.
  package mutating func removeModules(_ names: Set<String>) throws {
    let kept = discovered
    discovered = manifest.discovered
    try apply(
      Self.edges(of: manifest).filter { !names.contains($0.key) }.flatMap { module, lists in
        lists.flatMap { key, targets in
          targets.intersection(names).map {
            Edit(module: module, target: $0, isForTests: key != "dependencies", isAddition: false)
          }
        }
      })
    discovered = kept
    let subject = names.sorted().listed()
    let entries = names.compactMap(manifest.entry(of:))
    guard !entries.contains(where: \.isMerged) else { throw refusal(subject) }
    let splicer = Splicer(file.text)
    let spans = entries.map(\.span).sorted(on: \.lowerBound)
    let splices = modules.map { splicer.remove(spans, from: $0.value, keepingComment: false) } ?? []
    try commit(
      splicer.applying(splices), expecting: Self.edges(of: manifest).filter { !names.contains($0.key) }, about: subject)
  }

  package mutating func removeExceptions(where isUnwanted: (Exception) -> Bool) throws {
    try removeItems(manifest.exceptions.indices.filter { isUnwanted(manifest.exceptions[$0]) }, of: "exceptions")
  }

  /// Takes out each `folders` entry that finds no module any more, since that would stop the next check.
  package mutating func removeUnusedFolderEntries() throws {
    let used = Set(discovered.map(\.target.location))
    let entries = manifest.discovery
    let idle = entries.indices.filter { entries[$0].system == .folders && !used.contains(entries[$0].location) }
    try removeItems(idle, of: "discover")
  }

  private mutating func removeItems(_ indices: [Int], of key: String) throws {
    guard !indices.isEmpty else { return }
    guard let list = manifest.document.pair(key)?.value, list.sharing == .own else { throw refusal(key) }
    let items = try list.items("'\(key)'")
    let splicer = Splicer(file.text)
    let splices = splicer.remove(indices.map { items[$0].span }, from: list, keepingComment: true)
    try commit(splicer.applying(splices), expecting: Self.edges(of: manifest), about: key)
  }

  private var modules: Node.Pair? { manifest.document.pair("modules") }

  private func splices(adding entries: [ModuleEntry], with splicer: Splicer) throws -> [Splicer.Splice] {
    let inline = "{\(entries.map(\.inline).joined(separator: ", "))}"
    let block = entries.flatMap { $0.lines() }.map { "  " + $0 }
    guard let modules else {
      guard let last = try manifest.document.pairs("modules.yaml").last(where: { !$0.isMerged }) else {
        throw refusal("modules")
      }
      return [
        splicer.insert(
          inline: "modules: " + inline, lines: ["modules:"] + block, after: last.span, in: manifest.document)
      ]
    }
    let siblings = try modules.value.pairs("'modules'").filter { !$0.isMerged }
    guard let lastOfAll = siblings.last else {
      return [
        splicer.replaceValue(of: modules, with: manifest.document.isFlow ? inline : block.map { "\n" + $0 }.joined())
      ]
    }
    return entries.map { entry in
      let last = siblings.last { manifest.module(named: $0.key)?.kind.name == entry.kind } ?? lastOfAll
      let step = max(last.keyNode.location.column - modules.keyNode.location.column, 2)
      let lines = last.value.isFlow ? [entry.inline] : entry.lines(indent: String(repeating: " ", count: step))
      return splicer.insert(inline: entry.inline, lines: lines, after: last.span, in: modules.value)
    }
  }

  /// The splices for edits that all add to one list, or all remove from it.
  private func splices(for edits: [Edit], in module: Node, with splicer: Splicer) throws -> [Splicer.Splice] {
    let edit = edits[0]
    let targets = Set(edits.map(\.target))
    let pair = module.pair(edit.key)
    let items = try pair?.value.items(edit.key) ?? []
    if let pair, !pair.isMerged, pair.value.sharing == .own, case .list = pair.value.value, let last = items.last {
      guard edit.isAddition else {
        let unwanted = items.filter { targets.contains($0.spelling ?? "") }
        return splicer.remove(unwanted.map(\.span), from: pair.value, keepingComment: true)
      }
      return edits.map { YAML.scalar($0.target) }.map {
        splicer.insert(inline: $0, lines: [$0], after: last.span, in: pair.value)
      }
    }
    // The list is absent, empty, a single name or borrowed from elsewhere, so the module gets one of its own.
    let names =
      items.compactMap(\.spelling).filter { !targets.contains($0) } + (edit.isAddition ? edits.map(\.target) : [])
    if let pair, !pair.isMerged { return [splicer.replaceValue(of: pair, with: YAML.list(names))] }
    guard let last = try module.pairs("a module").last(where: { !$0.isMerged }) else { throw refusal(edit.module) }
    let line = "\(edit.key): \(YAML.list(names))"
    return [splicer.insert(inline: line, lines: [line], after: last.span, in: module)]
  }

  private mutating func commit(_ text: String, expecting expected: Edges, about subject: String) throws {
    let edited: Manifest
    do {
      edited = try Manifest(parsing: text, vocabulary: manifest.directories.vocabulary) { _, _ in discovered }
    } catch let failure as Failure {
      throw Failure(
        "changing \(subject) would leave modules.yaml invalid: \(failure.cause)",
        remedy: "Remove what else in modules.yaml refers to it, or make the change by hand.")
    }
    guard text.utf8.count <= Limits.documentBytes else {
      throw Failure(
        "changing \(subject) would take modules.yaml over the limit of \(Limits.documentBytes >> 20) MiB",
        remedy: "Read the modules from the build with 'discover', instead of listing them.")
    }
    guard Self.edges(of: edited) == expected else { throw refusal(subject) }
    file.text = text
    manifest = edited
  }

  /// The lists that modules.yaml itself has.
  private static func edges(of manifest: Manifest) -> Edges {
    let names = { (list: [Dependency]) in
      Set(list.filter { $0.location.file == Manifest.fileName }.map { manifest.modules[$0.module].name })
    }
    return Dictionary(
      uniqueKeysWithValues: manifest.modules.filter(manifest.isListed).map {
        ($0.name, ["dependencies": names($0.dependencies), "test_dependencies": names($0.testDependencies)])
      })
  }

  private func refusal(_ subject: String) -> Failure {
    Failure(
      "cannot change \(subject) in modules.yaml without changing what shares it through an anchor",
      remedy: "Make the change by hand.", at: manifest.module(named: subject)?.location)
  }
}
