import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension MoveCheck {
  /// A file that comes to see more types must not get a second meaning for one that it names.
  func requireUnambiguousNames(after builder: RewriteBuilder) throws {
    let residents = TypeList(destination.unit.map(analyzer.index.files) ?? [])
    let gaining = builder.rewrites.values.filter { $0.addedImports.contains { $0.module == destination.name } }
    for file in gaining.map(\.file).sorted(on: \.path) + files { try requireNoRival(among: residents, in: file) }
    guard let module = destination.module else { return }
    let arrivals = TypeList(files)
    let units = analyzer.units(seeing: module)
    try analyzer.index.load(units)
    for file in units.flatMap(analyzer.index.files) where file.outline.mentionsAny(of: arrivals.names) {
      let seesModule = file.unit == destination.unit || analyzer.index.modules(visibleTo: file).contains(module)
      if seesModule, !files.contains(file) { try requireNoRival(among: arrivals, in: file) }
    }
  }

  private func requireNoRival(among newcomers: TypeList, in file: OutlinedFile) throws {
    let joinsModule = file.unit == destination.unit || files.contains(file)
    for mention in file.outline.mentions where newcomers.names.contains(mention.name) && mention.roles.isTypeName {
      let rival = newcomers.types.first {
        $0.name == mention.name && $0.symbol.access >= (joinsModule ? .internal : .package)
      }
      let meanings = analyzer.index.declarations(named: mention.name, in: file)
      guard let rival, !meanings.contains(rival), !meanings.contains(where: { hidesImports($0, in: file) }),
        try !analyzer.resolvedNames(in: file).contains(where: { $0.declaration.name == mention.name && $0.isNested })
      else { continue }
      let name = try analyzer.index.describe(rival)
      throw Obstacle(
        "\(name) would have two meanings in \(file.path), one of them from \(rival.file.path)",
        remedy: "Rename one of the two, or write the module's name before it in that file.")
    }
  }

  /// Whether a declaration is in the file's own module both before and after the move.
  private func hidesImports(_ symbol: SymbolReference, in file: OutlinedFile) -> Bool {
    symbol.file.unit == file.unit && files.contains(symbol.file) == files.contains(file)
  }
}

/// The types that some files declare at file scope.
private struct TypeList {
  let types: [SymbolReference]
  let names: NameSet

  init(_ files: [OutlinedFile]) {
    types = files.flatMap(\.topLevelSymbols).filter { $0.kind.isType }
    names = NameSet(types.map { $0.name })
  }
}
