import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Makes a module of some files of another one: all but the edits to the sources and their moves.
///
/// It says where the files go before anything is edited. `plan` then adds the build, modules.yaml and the generated files.
package struct ModuleCreation {
  package let name: String
  package let kind: Kind
  /// The module that compiles the files now.
  package let host: Module
  /// Each file's new path, by its old one.
  package internal(set) var newPaths: [String: String] = [:]
  /// The modules that the files import.
  package var dependencies: [Module]
  /// What they import from outside the repository. The platform's modules may be among them.
  package var outsideImports: [String]
  /// What has to depend on the new module. Each target of a project that compiles one of the files does anyway.
  package var users: [ModuleUser]

  let finder: TargetFinder
  let home: ModuleHome
  /// The folder modules whose files all move.
  let emptiedFolders: [Module]

  /// It throws if the name or the folder is taken.
  ///
  /// - Parameter folder: The files keep the layout that they have below it. By default it is the one around them all.
  package init(
    name: String,
    kind: Kind,
    host: Module,
    files: [String],
    folder: String? = nil,
    dependencies: [Module],
    outsideImports: [String],
    users: [ModuleUser] = [],
    in repository: Repository
  ) throws {
    self.name = name
    self.kind = kind
    self.host = host.host
    self.dependencies = dependencies
    self.outsideImports = outsideImports
    self.users = users
    finder = try TargetFinder(repository, leaving: files.first)
    emptiedFolders = try finder.folderModules(emptiedBy: files)
    try Self.requireValid(
      name,
      kind: kind,
      replacing: emptiedFolders,
      in: repository.manifest
    )
    home = try ModuleHome(
      for: name,
      kind: kind,
      host: host.host,
      files: files,
      dependencies: dependencies,
      finder: finder
    )
    if let taken = finder.index.existing(home.topFolder) {
      throw Failure(
        "\(taken) already exists",
        remedy: "Choose another name, or move that away first."
      )
    }
    guard !finder.index.isIgnored(home.topFolder, isFolder: true) else {
      throw Failure(
        "git ignores \(home.topFolder), so the module would never be committed",
        remedy: "Choose another name, or change the .gitignore."
      )
    }
    let top = folder ?? Path.commonFolder(of: files.map(Path.parent))
    for file in files {
      let inner =
        Path.relative(file, to: top) ?? Path.relative(file, to: self.host.path)
        ?? Path.name(of: file)
      newPaths[file] = Path.join(sourceFolder, inner)
    }
  }

  package var sourceFolder: String { home.sourceFolder }

  /// Whether the user can see the new module's `package` declarations.
  package func sharesPackage(with user: ModuleUser) -> Bool {
    if home.form == .generated {
      return user.module.build.map { $0.system == .folders } ?? true
    }
    guard home.form == .sibling, let hostTarget = finder.target(of: host) else {
      return false
    }
    // A project that compiles the host too is no part of the package.
    guard finder.projectTargets(compiling: Array(newPaths.keys)).isEmpty, host.build?.system != .cocoapods else {
      return false
    }
    guard let target = finder.target(of: user.module, forTests: user.isForTests) else {
      return false
    }
    return target.source == hostTarget.source
      && BuildEditor(in: finder.index).hasPackageAccess(target)
  }

  /// The files of other build systems that list the host's sources, and that lintel does not edit.
  func otherBuildFiles() throws -> [String] {
    guard home.form != .manual else { return [] }
    let folders = newPaths.keys.flatMap { Path.ancestors(of: Path.parent(of: $0)) }.unique().sorted()
    return try folders.flatMap { folder in
      let names = try finder.index.entries(of: folder).map(\.name)
      let builds = names.filter {
        $0.hasSuffix(".podspec") || ($0 == "CMakeLists.txt" && Path.isInside(folder, host.path))
      }
      return builds.map { Path.join(folder, $0) }
    }
  }

  /// Why lintel cannot put the module in the build, or nil if it can. `plan` then only gives the lines to add.
  package func obstacle() throws -> Failure? {
    var build = BuildChange(finder)
    guard case .left(let reason) = try addTarget(to: &build) else { return nil }
    let place = host.buildFile ?? host.location
    return reason ?? .uneditable("lintel does not edit the build of \(host.name)", at: place)
  }

  /// Adds the rest to changes that already move the files. If the result does not read back, it throws.
  package func plan(into changes: inout ChangeSet) throws -> BuildOutcome {
    let edits = users.unique().map {
      ManifestEditor.Edit(
        module: $0.module.name,
        target: name,
        isForTests: $0.isForTests,
        isAddition: true
      )
    }
    let moves = newPaths.sorted(on: \.key).map {
      FileMove(module: host, path: $0, newPath: $1, outsideImports: [])
    }
    let plan = try Rearrangement(
      moves: moves,
      edits: edits,
      destination: .new(self),
      finder: finder
    )
    return try plan.add(to: &changes)
  }

  private static func requireValid(
    _ name: String,
    kind: Kind,
    replacing folders: [Module],
    in manifest: Manifest
  ) throws {
    guard kind !== manifest.generation.features?.kind else {
      throw Failure(
        "a new \(kind.name) has to be wired into the app",
        remedy: "Make it with 'lintel new \(kind.name)' first."
      )
    }
    // This only validates the name. The module is named as typed, with or without the kind's prefix.
    _ = try ModuleName.make(from: name, kind: kind, replacing: folders, in: manifest)
    try ModuleName.requireUnused(name, replacing: folders, in: manifest)
  }
}

extension TargetFinder {
  /// The folder modules that have no Swift file but these.
  func folderModules(emptiedBy files: [String]) throws -> [Module] {
    let moved = Set(files)
    return try manifest.modules.filter { module in
      guard module.isFolder, files.contains(where: { Path.isInside($0, module.path) }) else {
        return false
      }
      let own = try module.build?.files ?? index.files(at: module.path) { _ in true }
      return own.allSatisfy { !$0.hasSuffix(".swift") || moved.contains($0) }
    }
  }
}
