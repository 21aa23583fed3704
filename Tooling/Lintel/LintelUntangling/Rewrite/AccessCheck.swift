import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Finds what a file that stays could no longer use once the moved files are in another module.
struct AccessCheck {
  private typealias Alias = (name: Name, target: ArraySlice<Mention>)

  let analyzer: FileAnalyzer
  let moved: Set<OutlinedFile>
  let destination: MoveDestination

  private var index: SymbolIndex { analyzer.index }

  func requirePublicUse(by file: OutlinedFile) throws {
    // A test gets `@testable`, and the destination's own files see everything.
    guard file.unit != destination.unit, !file.hasTestableImport else { return }
    let used = analyzer.symbols(of: moved, usedBy: file)
    // What a file of another module uses is public already, or is for its package.
    let mayLoseAccess = used.contains { $0.file.unit == file.unit || $0.symbol.access == .package }
    guard mayLoseAccess else { return }
    let mentions = file.outline.mentions.map { ($0.name, $0.roles) }
    let written = Dictionary(uniqueKeysWithValues: mentions)
    let conformances = file.topLevelSymbols.filter { !$0.inheritedNames.isEmpty }
    let conforming = conformances.flatMap(index.types(extendedBy:))
    for symbol in used where symbol.kind != .initializer && symbol.kind != .extension {
      let isNamed = written[symbol.name]?.isReference == true
      guard isNamed || symbol.parent.map(conforming.contains) == true else { continue }
      guard wouldBeHidden(symbol, from: file) else { continue }
      let problem = try "uses \(index.describe(symbol)), which is not public"
      throw try accessObstacle(file, problem, at: symbol)
    }
    for symbol in used where initializesTypeThatStays(symbol) && wouldBeHidden(symbol, from: file) {
      let problem = try "may call \(index.describe(symbol)), which is not public"
      throw try accessObstacle(file, problem, at: symbol)
    }
    let types = used.filter { $0.isNominalType && $0.file.unit == file.unit }
    let mayCallAny = written[.initializer] != nil || written["Self"] != nil
    guard !types.isEmpty else { return }
    let aliases = aliases(reachedBy: file)
    for type in types {
      let names = names(of: type, among: aliases)
      if mayCallAny || names.contains(where: { written[$0]?.contains(.called) == true }) {
        try requirePublicInitializers(of: type, named: names, calledBy: file)
      }
      if type.kind == .struct { try requireDelegatingInitializers(of: type, in: file) }
      if type.kind == .class, written[type.name]?.contains(.inherited) == true {
        try requireOpen(type, for: file)
      }
    }
  }

  /// Whether it is an initializer that an extension adds to a type which does not move with it.
  private func initializesTypeThatStays(_ symbol: SymbolReference) -> Bool {
    guard symbol.kind == .initializer, let body = symbol.parent, body.kind == .extension else { return false }
    return !index.types(extendedBy: body).contains { moved.contains($0.file) }
  }

  /// The type aliases of the file, and of the files that it reaches.
  private func aliases(reachedBy file: OutlinedFile) -> [Alias] {
    let outlines = ([file] + analyzer.reach(of: file).files).map(\.outline)
    return outlines.flatMap { outline in
      outline.symbols.filter { $0.kind == .typealias }.map { ($0.name, outline.signature(of: $0)) }
    }
  }

  /// The type's own name, and those of the aliases that may stand for it.
  private func names(of type: SymbolReference, among aliases: [Alias]) -> [Name] {
    var names = [type.name]
    var next = 0
    while next < names.count {
      for (alias, target) in aliases where !names.contains(alias) {
        if target.contains(where: { $0.name == names[next] }) { names.append(alias) }
      }
      next += 1
    }
    return names
  }

  private func wouldBeHidden(_ reference: SymbolReference, from file: OutlinedFile) -> Bool {
    let symbol = reference.symbol
    let isInSameUnit = reference.file.unit == file.unit
    switch symbol.access {
    case .private: return false
    case .internal: return isInSameUnit
    case .package:
      let newPath = Path.join(destination.folder, "file")
      return package(of: file.path) != package(of: newPath)
    case .public: return isInSameUnit && symbol.traits.contains(.hasInternalSetter)
    }
  }

  /// The folder of the package that a path is in.
  private func package(of path: String) -> String? {
    let folders = index.tree.packageManifests.map(Path.parent)
    return Path.ancestors(of: path).first(where: folders.contains)
  }

  /// The initializers that the compiler writes for a struct or a class are never public.
  private func requirePublicInitializers(
    of type: SymbolReference, named names: [Name], calledBy file: OutlinedFile
  ) throws {
    guard type.kind != .protocol else { return }
    let members = index.bodies(of: type).flatMap(\.members)
    let written = members.filter { $0.kind == .initializer }
    let hidden = written.filter { moved.contains($0.file) && wouldBeHidden($0, from: file) }
    let hasImplicit = hasImplicitInitializer(type)
    guard hasImplicit || !hidden.isEmpty else { return }
    let visible = written.filter { !hidden.contains($0) && $0.symbol.access > .private }
    let usable = try visible.map(parameters)
    var unusable = try hidden.map(parameters)
    if hasImplicit { unusable.append(memberwiseParameters(of: type)) }

    // `Card { … }` is a call with no parentheses.
    let holdsClosure =
      hasImplicit && type.members.contains { $0.symbol.mayHoldClosure && !$0.symbol.traits.contains(.isStatic) }
    let hidesClosureCall = try holdsClosure || hidden.map(parameters).contains(where: \.acceptOnlyClosure)
    let refusesClosureCall = hidesClosureCall && !usable.contains(where: \.acceptOnlyClosure)

    let facts = try analyzer.facts(of: file)
    let calls = facts.argumentLabels
    let isExtended = file.topLevelSymbols.contains {
      index.types(extendedBy: $0).contains(type)
    }
    for reference in facts.references {
      let isInit = reference.name == .initializer
      let isOwnInitializer = isInit && names.contains(reference.qualifier)
      let isTypeCall = names.contains(reference.name) && reference.mayBeCalled
      let isNamed = isOwnInitializer || isTypeCall
      // With no name before it, `.init(…)` is taken to be of this type only if its labels fit.
      let isBareInit = isInit && reference.qualifier == .absent
      guard isNamed || isBareInit || (isExtended && reference.name == "Self") else { continue }
      let labels = calls[reference.identifier.offset]
      func fits(_ parameters: [CallParameter]) -> Bool {
        labels.map(parameters.accept) ?? isOwnInitializer
      }
      if usable.contains(where: fits) { continue }
      let isCall = isNamed && labels != nil
      let hasNoOther = isCall && usable.isEmpty && type.inheritedNames.isEmpty
      let mayBeClosureCall = isTypeCall && labels == nil && refusesClosureCall
      let isClosureCall = mayBeClosureCall && !facts.isInHeader(reference)
      guard hasNoOther || isClosureCall || unusable.contains(where: fits) else { continue }
      let problem = try "calls an initializer of \(index.describe(type)) that is not public"
      throw try accessObstacle(file, problem, at: type)
    }
  }

  private func hasImplicitInitializer(_ type: SymbolReference) -> Bool {
    let inheritsInitializers = type.kind == .class && !type.inheritedNames.isEmpty
    guard type.kind != .enum, !inheritsInitializers else { return false }
    return !type.members.contains { $0.kind == .initializer }
  }

  /// Outside a struct's module, an initializer has to call another one.
  private func requireDelegatingInitializers(
    of type: SymbolReference, in file: OutlinedFile
  ) throws {
    let bodies = file.topLevelSymbols.filter {
      index.types(extendedBy: $0).contains(type)
    }
    let initializers = bodies.flatMap(\.members).filter { $0.kind == .initializer }
    let offsets = initializers.map(\.symbol.identifier.offset)
    guard !offsets.isEmpty else { return }
    let facts = try analyzer.facts(of: file)
    for initializer in facts.declarations {
      guard offsets.contains(initializer.identifier.offset) else { continue }
      guard !facts.delegates(initializer) else { continue }
      throw try Obstacle(
        "\(file.path) stays behind and has an initializer that sets the stored properties of \(index.describe(type))",
        remedy: "Make it call self.init, or move \(index.operand(for: file)) in the same command.")
    }
  }

  private func parameters(of initializer: SymbolReference) throws -> [CallParameter] {
    let facts = try analyzer.facts(of: initializer.file)
    let offset = initializer.symbol.identifier.offset
    return facts.parameters(ofDeclarationNamedAt: offset)
  }

  private func memberwiseParameters(of type: SymbolReference) -> [CallParameter] {
    guard type.kind == .struct else { return [] }
    let stored = type.members.map(\.symbol).filter {
      $0.traits.contains(.isStored) && !$0.traits.contains(.isStatic)
    }
    return stored.map {
      CallParameter(label: $0.name, isOmissible: true, mayBeClosure: true)
    }
  }

  /// A class in another module can be subclassed, and its members overridden, only if they are open.
  private func requireOpen(_ type: SymbolReference, for file: OutlinedFile) throws {
    let members = file.outline.symbols.filter {
      $0.parent != nil && $0.kind != .initializer
    }
    let declared = NameSet(members.map(\.name))
    let overridden = type.members.filter {
      declared.contains($0.name) && $0.symbol.access > .private && !$0.kind.isType
    }
    let closed = ([type] + overridden).first { !$0.symbol.traits.contains(.isOpen) }
    guard let closed else { return }
    let verb = closed == type ? "subclasses" : "overrides"
    let problem = try "\(verb) \(index.describe(closed)), which is not open"
    throw try accessObstacle(file, problem, at: closed, level: "open")
  }

  private func accessObstacle(
    _ file: OutlinedFile,
    _ problem: String,
    at symbol: SymbolReference,
    level: String = "public"
  ) throws -> Obstacle {
    let source = try index.facts(of: symbol.file).source
    let position = source.positions(of: [symbol.symbol.identifier.offset])[0]
    var obstacle = try Obstacle(
      "\(file.path) stays behind and \(problem)",
      remedy: "Make it \(level), or move \(index.operand(for: file)) in the same command. lintel never widens access.",
      at: Location(symbol.file.path, line: position.line, column: position.column))
    obstacle.isAboutAccess = true
    return obstacle
  }
}

extension [CallParameter] {
  fileprivate var acceptOnlyClosure: Bool { last?.mayBeClosure == true && accept([]) }

  /// Whether a call with these labels fits. The last parameter may be given as a trailing closure.
  fileprivate func accept(_ labels: [Name]) -> Bool {
    var rest = labels[...]
    for (position, parameter) in enumerated() {
      if rest.first == parameter.label {
        rest.removeFirst()
        continue
      }
      let mayTrail = position == count - 1 && parameter.mayBeClosure
      guard parameter.isOmissible || mayTrail else { return false }
    }
    return rest.isEmpty
  }
}
