import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Finds what a file that stays could no longer use once the moved files are in another module.
struct AccessCheck {
  let analyzer: FileAnalyzer
  let moved: Set<OutlinedFile>
  let destination: MoveDestination

  private var index: SymbolIndex { analyzer.index }

  func requirePublicUse(by file: OutlinedFile) throws {
    // A test gets `@testable`, and the destination's own files see everything.
    guard file.unit != destination.unit, !file.imports.contains(where: \.written.isTestable) else { return }
    let used = analyzer.reach(of: file).symbols.filter { moved.contains($0.file) }
    let written = Dictionary(uniqueKeysWithValues: file.outline.mentions.map { ($0.name, $0.roles) })
    let conforming = file.topLevelSymbols.filter { !$0.inheritedNames.isEmpty }.flatMap(index.types(extendedBy:))
    for symbol in used where symbol.kind != .initializer && symbol.kind != .extension {
      let isNamed = written[symbol.name]?.isReference == true
      guard isNamed || symbol.parent.map(conforming.contains) == true, wouldBeHidden(symbol, from: file) else {
        continue
      }
      throw try refusal(file, "uses \(index.describe(symbol)), which is not public", at: symbol)
    }
    let types = used.filter { $0.isNominalType && $0.file.unit == file.unit }
    for type in types {
      try requirePublicInitializers(of: type, calledBy: file)
      if type.kind == .struct { try requireDelegatingInitializers(of: type, in: file) }
      if type.kind == .class, written[type.name]?.contains(.inherited) == true { try requireOpen(type, for: file) }
    }
  }

  private func wouldBeHidden(_ reference: SymbolReference, from file: OutlinedFile) -> Bool {
    let symbol = reference.symbol
    let isNeighbour = reference.file.unit == file.unit
    switch symbol.access {
    case .private: return false
    case .internal: return isNeighbour
    case .package: return package(of: file.path) != package(of: Path.join(destination.folder, "file"))
    case .public: return isNeighbour && symbol.traits.contains(.hasInternalSetter)
    }
  }

  /// The folder of the package that a path is in.
  private func package(of path: String) -> String? {
    let folders = index.tree.packageManifests.map(Path.parent)
    return Path.ancestors(of: path).first(where: folders.contains)
  }

  /// The initializers that the compiler writes for a struct or a class are never public.
  private func requirePublicInitializers(of type: SymbolReference, calledBy file: OutlinedFile) throws {
    guard type.kind != .protocol else { return }
    let written = index.bodies(of: type).flatMap(\.members).filter { $0.kind == .initializer }
    let hidden = written.filter { moved.contains($0.file) && wouldBeHidden($0, from: file) }
    let inheritsThem = type.kind == .class && !type.inheritedNames.isEmpty
    let hasImplicit = type.kind != .enum && !inheritsThem && !type.members.contains { $0.kind == .initializer }
    guard hasImplicit || !hidden.isEmpty else { return }
    let usable = try written.filter { !hidden.contains($0) && $0.symbol.access > .private }.map(parameters)
    let unusable = try hidden.map(parameters) + (hasImplicit ? [memberwiseParameters(of: type)] : [])
    let facts = try index.facts(of: file)
    let calls = facts.argumentLabels
    let isExtended = file.topLevelSymbols.contains { index.types(extendedBy: $0).contains(type) }
    for reference in facts.references {
      let isOwnInitializer = reference.name == .initializer && reference.qualifier == type.name
      let isNamed = isOwnInitializer || (reference.name == type.name && reference.mayBeCalled)
      // With no name before it, `.init(…)` is taken to be of this type only if its labels fit.
      let isInferred =
        (reference.name == .initializer && reference.qualifier == .absent) || (isExtended && reference.name == "Self")
      guard isNamed || isInferred else { continue }
      let labels = calls[reference.identifier.offset]
      let fits = { (parameters: [CallParameter]) in labels.map(parameters.accept) ?? isOwnInitializer }
      let hasNoOther = isNamed && labels != nil && usable.isEmpty && type.inheritedNames.isEmpty
      guard !usable.contains(where: fits), hasNoOther || unusable.contains(where: fits) else { continue }
      throw try refusal(file, "calls an initializer of \(index.describe(type)) that is not public", at: type)
    }
  }

  /// Outside a struct's module, an initializer has to call another one.
  private func requireDelegatingInitializers(of type: SymbolReference, in file: OutlinedFile) throws {
    let bodies = file.topLevelSymbols.filter { index.types(extendedBy: $0).contains(type) }
    let offsets = bodies.flatMap(\.members).filter { $0.kind == .initializer }.map(\.symbol.identifier.offset)
    guard !offsets.isEmpty else { return }
    let facts = try index.facts(of: file)
    for initializer in facts.declarations where offsets.contains(initializer.identifier.offset) {
      guard !facts.delegates(initializer) else { continue }
      throw try Obstacle(
        "\(file.path) stays behind and has an initializer that sets the stored properties of \(index.describe(type))",
        remedy: "Make it call self.init, or move \(index.operand(for: file)) in the same command.")
    }
  }

  private func parameters(of initializer: SymbolReference) throws -> [CallParameter] {
    try index.facts(of: initializer.file).parameters(ofDeclarationNamedAt: initializer.symbol.identifier.offset)
  }

  private func memberwiseParameters(of type: SymbolReference) -> [CallParameter] {
    let stored = type.members.map(\.symbol).filter { $0.traits.contains(.isStored) && !$0.traits.contains(.isStatic) }
    return type.kind == .struct
      ? stored.map { CallParameter(label: $0.name, isOmissible: true, mayBeClosure: true) } : []
  }

  /// A class in another module can be subclassed, and its members overridden, only if they are open.
  private func requireOpen(_ type: SymbolReference, for file: OutlinedFile) throws {
    let declared = NameSet(file.outline.symbols.filter { $0.parent != nil && $0.kind != .initializer }.map(\.name))
    let overridden = type.members.filter {
      declared.contains($0.name) && $0.symbol.access > .private && !$0.kind.isType
    }
    guard let closed = ([type] + overridden).first(where: { !$0.symbol.traits.contains(.isOpen) }) else { return }
    let verb = closed == type ? "subclasses" : "overrides"
    throw try refusal(file, "\(verb) \(index.describe(closed)), which is not open", at: closed, level: "open")
  }

  private func refusal(
    _ file: OutlinedFile, _ obstacle: String, at symbol: SymbolReference, level: String = "public"
  ) throws -> Obstacle {
    let position = try index.facts(of: symbol.file).source.positions(of: [symbol.symbol.identifier.offset])[0]
    var obstacle = try Obstacle(
      "\(file.path) stays behind and \(obstacle)",
      remedy: "Make it \(level), or move \(index.operand(for: file)) in the same command. lintel never widens access.",
      at: Location(symbol.file.path, line: position.line, column: position.column))
    obstacle.isAboutAccess = true
    return obstacle
  }
}

extension [CallParameter] {
  /// Whether a call with these labels fits. The last parameter may be given as a trailing closure.
  fileprivate func accept(_ labels: [Name]) -> Bool {
    var rest = labels[...]
    for (position, parameter) in enumerated() {
      if rest.first == parameter.label {
        rest.removeFirst()
      } else if !parameter.isOmissible, position < count - 1 || !parameter.mayBeClosure {
        return false
      }
    }
    return rest.isEmpty
  }
}
