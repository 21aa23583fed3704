import LintelDeclarations
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// The module that an extraction makes, as far as the sources have to know it.
package struct ExtractedModule {
  let destination: MoveDestination
  let newPaths: [String: String]
  /// Whether the host re-exports it, so that the users of the host need no change.
  let isReExported: Bool
  let sharesPackage: (OutlinedFile) -> Bool

  /// - Parameter sharesPackage: Whether a file will see the module's `package` declarations.
  package init(
    _ destination: MoveDestination,
    newPaths: [String: String],
    isReExported: Bool,
    sharesPackage: @escaping (OutlinedFile) -> Bool
  ) {
    self.destination = destination
    self.newPaths = newPaths
    self.isReExported = isReExported
    self.sharesPackage = sharesPackage
  }
}

/// The edits to the sources that make a module of some files, and all that is in the way of that.
package struct ExtractionRewrite {
  /// Nil if there is an obstacle.
  package fileprivate(set) var rewrite: Rewrite?
  package fileprivate(set) var obstacles: [Failure] = []
  /// The paths of files that end an obstacle by moving too.
  package fileprivate(set) var filesToTakeAlong: [String] = []

  /// Notes what a step throws, so that the other steps still run.
  fileprivate mutating func attempt(_ step: () throws -> Void) throws {
    do {
      try step()
    } catch let obstacle as Obstacle {
      obstacles.append(obstacle.failure)
    }
  }
}

extension FileAnalyzer {
  /// Works out the edits as `move` does, but goes on after an obstacle.
  package func extract(_ extracted: ExtractedFiles, as module: ExtractedModule) throws -> ExtractionRewrite {
    let copies = extracted.copies.sorted { ($0.path, $0.unit.id) < ($1.path, $1.unit.id) }
    var destination = module.destination
    destination.isExtracted = true
    let runTime = RunTimeCheck(extracted)
    var result = ExtractionRewrite(obstacles: extracted.obstaclesOfNeeds + extracted.entryPoints)
    if !module.isReExported { result.obstacles += extracted.exports }
    result.obstacles += try runTime.obstacles()

    var builder = RewriteBuilder(analyzer: self, moving: extracted.copies, to: destination)
    let check = MoveCheck(analyzer: self, files: extracted.files, destination: destination)
    try result.attempt(check.requireRemainingFile)
    try result.attempt(check.requireUniqueNames)
    let borrowed = BorrowedImports(extracted, hasBridgingHeader: runTime.hasBridgingHeader)
    for file in copies {
      try result.attempt { try builder.relocate(file, to: destination, borrowed: borrowed) }
      builder[file].newPath = module.newPaths[file.path]
    }
    let hosts = copies.map(\.module).unique()
    let users = try users(of: copies)
    let importers = users.filter { file in
      !module.isReExported || hosts.contains(file.module) && !file.unit.isTestFolder || file.importsForTesting(hosts)
    }
    for file in importers {
      try result.attempt { try builder.redirect(file, to: destination) }
      guard module.isReExported else { continue }
      // The host's name still leads to what it re-exports, as long as the file imports the host.
      builder[file].qualifiers = []
      builder[file].removedImports.removeAll { $0.isImport(ofAny: hosts) }
    }

    let names = ExtractedNameCheck(extracted, module: destination.name, builder: builder)
    result.obstacles += names.obstacles(users: users)

    let program = index.program
    let widening = Widening(moving: copies, usedBy: users, in: index) { file in
      if file.importsForTesting(hosts) { return .seesInternal }
      return module.sharesPackage(file) ? .samePackage : .otherPackage
    }
    result.obstacles += widening.obstacles.map { Failure($0.cause, remedy: $0.remedy, at: $0.location) }
    result.filesToTakeAlong = widening.obstacles.compactMap(\.fileToTakeAlong).map { program.files[$0].path }
    guard result.obstacles.isEmpty else { return result }

    let levels = DeclarationLevels(program: program, widening: widening)
    builder.widen(to: levels)
    var rewrite: Rewrite?
    try result.attempt {
      if !module.isReExported { try builder.importLeakedUses(of: destination) }
      builder.refineImports(of: destination, levels: levels)
      builder.importInOtherCopies(of: destination)
      rewrite = try builder.finish(movingSharedFiles: true)
      rewrite?.widened = widening.declarations
      try check.requireNoLoop(after: builder)
    }
    if result.obstacles.isEmpty { result.rewrite = rewrite }
    return result
  }
}

extension RewriteBuilder {
  /// A file has one text, so each target that compiles it gets the new import.
  fileprivate mutating func importInOtherCopies(of destination: MoveDestination) {
    let gaining = filesGainingImport(of: destination).filter(analyzer.sharedFiles.contains)
    let byPath = Dictionary(grouping: gaining.sorted(on: \.unit.id), by: \.path)
    for copy in index.program.files {
      guard let first = byPath[copy.path]?.first else { continue }
      let original = self[first]
      self[copy].addedImports = original.addedImports
      self[copy].qualifiers = original.qualifiers
      self[copy].newQualifier = original.newQualifier
    }
  }
}

extension OutlinedFile {
  fileprivate func importsForTesting(_ modules: [Module]) -> Bool {
    imports.contains { $0.written.isTestable && $0.isImport(ofAny: modules) }
  }
}
