import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Finds what the files that stay could no longer use once the moved files are in another module.
struct AccessCheck {
  let index: SymbolIndex
  let moved: [OutlinedFile]
  let destination: MoveDestination

  /// The edits that keep the users compiling. It throws if no edit can, or if one is needed and widening is not allowed.
  func widening(for users: [OutlinedFile], isAllowed: Bool) throws -> Widening {
    let program = index.program
    let widening = Widening(moving: moved, usedBy: users, in: index, standing: standing)
    if let first = widening.obstacles.first {
      var obstacle = Obstacle(first.cause, remedy: first.remedy, at: first.location)
      obstacle.symbolsToTakeAlong =
        first.fileToTakeAlong.map { declarations(at: first.location, in: program.files[$0]) } ?? []
      throw obstacle
    }
    guard !isAllowed, !widening.edits.isEmpty else { return widening }
    let changes =
      widening.declarations.isEmpty
      ? editedDeclarations(by: widening) : widening.declarations.map(\.description).unique()
    throw Obstacle(
      "the code that stays behind needs wider access: \(changes.abridged(to: 5))",
      remedy: "Add --widen to have lintel make these edits, or move that code in the same command.",
      at: widening.declarations.first?.location)
  }

  /// What the file has at file scope around this place. For a place in another file, that is all of it.
  private func declarations(at location: Location, in file: OutlinedFile) -> [SymbolReference] {
    let all = file.topLevelSymbols
    guard location.file == file.path else { return all }
    let lines = file.syntax.source.lines(at: all.map(\.syntax.span.lowerBound))
    return Array(zip(all, lines)).last { $1 <= location.line }.map { [$0.0] } ?? all
  }

  /// Names the edits that change no declaration's own level, such as that of a setter.
  private func editedDeclarations(by widening: Widening) -> [String] {
    let names = index.program.files.flatMap { file in
      (widening.edits[file.path] ?? []).map { edit in
        let edited = file.symbols.last { $0.syntax.span.contains(edit.range.lowerBound) }
        return (edited?.qualifiedName ?? file.path) + " has to be edited"
      }
    }
    return names.unique()
  }

  private func standing(of file: OutlinedFile) -> Widening.Standing {
    let sources = moved.map(\.module)
    let isTestable = file.imports.contains { $0.written.isTestable && $0.isImport(ofAny: sources) }
    if file.unit == destination.unit || (isTestable && file.scope.isTest) { return .seesInternal }
    guard let package = package(of: file.module), package == destinationPackage else { return .otherPackage }
    return .samePackage
  }

  /// A new module joins the package of its source if its folder is in that package.
  private var destinationPackage: String? {
    if let module = destination.module { return package(of: module) }
    guard let package = package(of: moved[0].module) else { return nil }
    return package.isEmpty || Path.isInside(destination.folder, package) ? package : nil
  }

  /// The folder of the Swift package that builds the module. Nil if none is known to.
  private func package(of module: Module) -> String? {
    if module.isDiscovered {
      let buildFile = module.location.file
      return index.tree.packageManifests.contains(buildFile) ? Path.parent(of: buildFile) : nil
    }
    if index.manifest.generation.package != nil { return "" }
    // Of any other build, only the code tells whether it has a package's name.
    let usesPackageAccess = moved.contains { $0.symbols.contains { $0.access == .package } }
    guard usesPackageAccess else { return nil }
    let folders = index.tree.packageManifests.map(Path.parent)
    return Path.ancestors(of: module.path).first(where: folders.contains) ?? ""
  }
}
