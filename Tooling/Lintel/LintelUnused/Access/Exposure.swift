import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Which declarations must stay visible outside their module.
struct Exposure: Sendable {
  /// What other modules use in one file, and what the file itself says must stay visible.
  private struct Seeds: Sendable {
    var certain: [DeclarationID] = []
    var withType: [DeclarationID] = []
    /// The open names of inlinable code, which may mean members of the same module.
    var inlinedNames: [Name] = []
  }

  private static let inlining: NameSet = ["inlinable", "_alwaysEmitIntoClient", "_transparent", "backDeployed"]
  /// Each of these is an error or a warning on an internal declaration, or exports it.
  private static let exporting: NameSet = NameSet(
    inlining.names + ["usableFromInline", "_spi", "frozen", "_specialize", "specialize", "export", "_documentation"])
  private static let frozen: NameSet = ["frozen"]

  private let uses: ProgramUses
  private let graph: DeclarationGraph
  private var exposed: Worklist

  init(of uses: ProgramUses, roots: [FileRoots], liveness: Liveness, published: Set<Module>) {
    self.uses = uses
    graph = uses.graph
    exposed = Worklist(over: uses.graph)
    let seeds = Array(uses.files.indices).parallelMap { file in
      Self.seeds(ofFile: file, in: uses, liveness: liveness, published: published)
    }
    for id in seeds.lazy.flatMap(\.certain) { exposed.add(id) }
    for (id, reason) in roots.lazy.flatMap(\.roots) where reason != .topLevelCode { exposed.add(id) }
    for id in seeds.flatMap(\.withType) + roots.flatMap(\.calledWithType) + uses.namedByUnreadCode {
      exposed.addWithType(id)
    }
    addOpenNames(inlined: Set(seeds.flatMap(\.inlinedNames)))
    search()
  }

  func contains(_ id: DeclarationID) -> Bool { exposed.contains(id) }

  /// Adds declarations that are going to stay public, and all that they show.
  mutating func keep(_ ids: some Sequence<DeclarationID>) {
    for id in ids { exposed.add(id) }
    search()
  }

  private static func seeds(
    ofFile file: Int, in uses: ProgramUses, liveness: Liveness, published: Set<Module>
  ) -> Seeds {
    let graph = uses.graph
    let scope = uses.program.files[file].scope
    let keepsAccess = scope.isTest || published.contains(scope.module)
    let testable = uses.testableModules(inFile: file)
    var seeds = Seeds()
    for id in graph.ids(inFile: file) {
      let syntax = graph[id]
      for target in uses.files[file].uses(by: id).lazy.map({ Int($0.target) })
      where graph.access(of: target) >= .package {
        let seesInternal = syntax.access < .package ? testable : []
        if uses.needsPublic(target, inFile: file, testing: seesInternal) { seeds.certain.append(target) }
      }
      guard syntax.kind != .file, syntax.kind != .genericParameter else { continue }
      if graph.hasAttribute(id, among: exporting) {
        let isInlined = graph.hasAttribute(id, among: inlining)
        let whole = id..<(isInlined || syntax.kind == .extension ? graph.descendants(of: id).upperBound : id + 1)
        seeds.certain += whole
        guard isInlined else { continue }
        seeds.certain += whole.flatMap(uses.files[file].uses(by:)).map { Int($0.target) }
        seeds.inlinedNames += whole.flatMap(uses.files[file].openNames)
      } else if syntax.kind == .extension {
        if syntax.traits.contains(.hasInheritance) { seeds.withType.append(id) }
        let hasPublicMember = graph.members(of: id).contains { graph.access(of: $0) >= .public }
        if syntax.access == .package || (syntax.access >= .public && !hasPublicMember) { seeds.certain.append(id) }
      } else if syntax.access >= .public, syntax.traits.contains(.isObjectiveC) || syntax.kind == .macro {
        seeds.certain.append(id)
      } else if syntax.access >= .package {
        let cannotChange = syntax.access == .package || syntax.kind == .enumCase || syntax.kind == .operator
        if keepsAccess || cannotChange || !liveness.contains(id) { seeds.withType.append(id) }
      }
    }
    return seeds
  }

  /// A public member is needed if another module uses its name on a value of an unknown type.
  private mutating func addOpenNames(inlined: Set<Name>) {
    var filesByName: [Name: [Int]] = [:]
    let names = uses.files.parallelMap { $0.allOpenNames.unique() }
    for file in names.indices {
      for name in names[file] { filesByName[name, default: []].append(file) }
    }
    let testable = uses.files.indices.map(uses.testableModules)
    for (name, files) in filesByName {
      for member in graph.declarations(named: name) where graph.access(of: member) >= .public {
        guard graph.parent(of: member) != nil else { continue }
        let isNeeded = files.contains { uses.needsPublic(member, inFile: $0, testing: testable[$0]) }
        if isNeeded || inlined.contains(name) { exposed.addWithType(member) }
      }
    }
  }

  private mutating func search() {
    while let id = exposed.next() {
      let (twin, copy) = uses.twins.next(after: id)
      exposed.add(twin)
      exposed.add(copy)
      if showsInterface(id) { followInterface(of: id) }
    }
  }

  private func showsInterface(_ id: DeclarationID) -> Bool {
    let kind = graph.kind(of: id)
    if graph.access(of: id) >= .package || kind == .extension { return true }
    if kind == .enumCase || graph.parent(of: id).map(graph.kind) == .protocol {
      return graph.parent(of: id).map(showsInterface) == true
    }
    return graph.hasAttribute(id, among: Self.exporting)
  }

  private mutating func followInterface(of id: DeclarationID) {
    let syntax = graph[id]
    let file = uses.files[graph.file(of: id)]
    if let parent = graph.parent(of: id) { exposed.add(parent) }
    for use in file.uses(by: id) where use.isInInterface { exposed.add(Int(use.target)) }
    if syntax.kind == .property { exposeType(of: id) }
    if syntax.kind.hasMembers, let type = graph.type(of: id) { exposed.add(type) }
    guard !graph.descendants(of: id).isEmpty else { return }
    let isFrozen = graph.hasAttribute(id, among: Self.frozen)
    for member in graph.members(of: id) {
      let kind = graph.kind(of: member)
      if kind == .genericParameter || kind == .enumCase || syntax.kind == .protocol { exposed.add(member) }
      guard isFrozen, graph.isStoredInInstance(member) else { continue }
      for use in file.uses(by: member) { exposed.add(Int(use.target)) }
      exposeType(of: member)
    }
  }

  private mutating func exposeType(of property: DeclarationID) {
    for other in graph.keywordGroup(of: property) { exposed.add(other) }
    guard graph.child(.annotation, of: property) == nil else { return }
    for type in graph.inferredTypes(of: property) { exposed.add(type) }
  }
}

extension ProgramUses {
  /// The names of the modules that a file of tests imports with `@testable`.
  fileprivate func testableModules(inFile file: Int) -> [String] {
    isTestFile[file] ? graph.files[file].tree.imports.filter(\.isTestable).map(\.module) : []
  }

  /// Whether the file could not use the declaration if that were internal. A folder module counts as a module.
  fileprivate func needsPublic(_ id: DeclarationID, inFile file: Int, testing testable: [String]) -> Bool {
    let home = graph.file(of: id)
    guard home != file else { return false }
    let module = program.files[home].scope.module
    let isSameUnit = graph.files[home].unit == graph.files[file].unit
    if isSameUnit, module === program.files[file].scope.module { return false }
    return !testable.contains(module.host.importName)
  }
}
