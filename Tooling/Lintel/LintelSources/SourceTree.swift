import LintelFiles
import LintelManifest
import LintelSupport

/// Every source file of a repository, each with the module that it belongs to.
package struct SourceTree: Sendable {
  package let index: FileIndex
  /// The files of each module and its tests, by module id. A file that several targets compile is under each.
  /// The files of a folder module are under it, and not under its host.
  package private(set) var files: [[SourceFile]]
  /// Source files in no module, sorted.
  package private(set) var unowned: [String] = []
  /// The source files that are in no module because a build leaves them out on purpose, sorted.
  package private(set) var leftOut: [String] = []
  /// Package manifests, sorted.
  package private(set) var packageManifests: [String] = []
  /// The links in the folders of modules and tests, whatever they lead to.
  package private(set) var links: [(path: String, scope: SourceScope)] = []
  /// The ids of each host's folder modules, by the id of the host.
  private var folderIDs: [Int: [Int]] = [:]
  private(set) var moduleMaps: [(path: String, module: Module)] = []
  package private(set) var renamed: RenamedModules = RenamedModules()

  package init(_ repository: Repository) throws {
    try self.init(repository.manifest, index: repository.index())
  }

  package init(_ manifest: Manifest, index: FileIndex) throws {
    try self.init(index: index, ownership: Ownership(manifest), modules: manifest.modules)
    renamed = try RenamedModules(in: self)
  }

  /// Walks a folder that has no modules.yaml, so every file is unowned.
  package init(root: String) throws { try self.init(index: FileIndex(root: root)) }

  package init(index: FileIndex) throws {
    try self.init(index: index, ownership: Ownership(), modules: [])
  }

  private init(index: FileIndex, ownership: Ownership, modules: [Module]) throws {
    self.index = index
    files = Array(repeating: [], count: modules.count)
    try walk(FolderWalker(index: index, ownership: ownership))
    try addBuiltFiles(of: modules, ownership: ownership)
    moveFilesToFolderModules(among: modules, ownership: ownership)
    unowned = index.droppingIgnored(unowned).sorted()
    packageManifests.sort()
  }

  /// The files of a module and its tests, and those of its folder modules.
  package func files(compiledBy module: Module) -> [SourceFile] {
    guard let folders = folderIDs[module.id] else { return files[module.id] }
    return files[module.id] + folders.flatMap { files[$0] }
  }

  /// For each source file, the scopes that compile it.
  package var scopesByPath: [String: [SourceScope]] {
    Dictionary(grouping: files.joined(), by: \.path).mapValues { $0.map(\.scope) }
  }

  /// Gives each discovered module the files that its build names.
  private mutating func addBuiltFiles(of modules: [Module], ownership: Ownership) throws {
    let discovered = modules.filter { $0.isDiscovered && !$0.isFolder }
    guard !discovered.isEmpty else { return }
    let built = discovered.parallelMap(minimum: 64) { [files] module -> [SourceFile] in
      let claimed = Set(files[module.id].map(\.path))
      let paths = module.sources == nil ? module.build?.files ?? [] : []
      return paths.compactMap { path in
        guard claimed.isEmpty || !claimed.contains(path) else { return nil }
        guard let language = Language(fileName: path) else { return nil }
        return ownership.scope(ofBuiltFile: path, in: module).map {
          SourceFile(path: path, language: language, scope: $0)
        }
      }
    }
    for (module, sources) in zip(discovered, built) { files[module.id] += sources }
    let targets = discovered.compactMap(\.build)
    var placed: Set<String> = Set(minimumCapacity: unowned.count)
    for target in targets { placed.formUnion(target.files) }
    // What a build leaves out on purpose needs no second entry in modules.yaml.
    let omitted = Set(targets.flatMap(\.omitted))
    let unplaced = unowned.filter { !placed.contains($0) }
    let isOmitted = { (path: String) in Path.ancestors(of: path).contains(where: omitted.contains) }
    unowned = unplaced.filter { !isOmitted($0) }
    leftOut = unplaced.filter(isOmitted).sorted()
  }

  private mutating func moveFilesToFolderModules(among modules: [Module], ownership: Ownership) {
    for folder in modules where folder.isFolder {
      folderIDs[folder.host.id, default: []].append(folder.id)
    }
    for host in folderIDs.keys.map({ modules[$0] }) {
      let placed = files[host.id].parallelMap(minimum: 1024) { file in
        let scope = file.scope.isTestFolder ? nil : ownership.folderScope(of: file.path, in: host)
        return scope.map { SourceFile(path: file.path, language: file.language, scope: $0) } ?? file
      }
      files[host.id] = []
      for file in placed { files[file.scope.module.id].append(file) }
    }
  }

  private mutating func walk(_ walker: FolderWalker) throws {
    var level = [walker.top]
    var followed: Set<FolderWalker.Link> = []
    while !level.isEmpty {
      let listings = try level.parallelMap(minimum: 64) { try walker.list($0) }
      level = []
      for listing in listings {
        for file in listing.files { files[file.scope.module.id].append(file) }
        unowned += listing.unowned
        packageManifests += listing.packageManifests
        links += listing.links
        moduleMaps += listing.moduleMaps
        level += listing.folders
      }
      // Each link is followed only once for a module, so that a loop of links comes to an end.
      let linked = listings.flatMap(\.linkedFolders).sorted(on: \.folder.path)
      level += linked.filter { followed.insert($0.link).inserted }.map(\.folder)
    }
  }
}
