import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Lists one folder: which files are sources, and which folders are worth entering.
///
/// Inside a module it enters every folder that the compiler would, even one that git ignores. Elsewhere it enters only
/// the folders that the index walked, and those that lead to a path in modules.yaml.
struct FolderWalker: Sendable {
  struct Folder: Sendable {
    let path: String
    var scope: SourceScope?
    /// Whether it is entered only because a declared path lies below it.
    var isPassThrough: Bool = false
  }

  struct Link: Hashable, Sendable {
    let module: Int
    let destination: String
  }

  struct Listing: Sendable {
    var files: [SourceFile] = []
    var unowned: [String] = []
    var packageManifests: [String] = []
    var moduleMaps: [(path: String, module: Module)] = []
    var links: [(path: String, scope: SourceScope)] = []
    var folders: [Folder] = []
    var linkedFolders: [(link: Link, folder: Folder)] = []
  }

  let index: FileIndex
  let ownership: Ownership

  var top: Folder { Folder(path: "", scope: declaredScope(at: "")) }

  func list(_ folder: Folder) throws -> Listing {
    var listing = Listing()
    let hasFileClaims = ownership.hasFileClaims(in: folder.path)
    for entry in try index.entries(of: folder.path) {
      let path = Path.join(folder.path, entry.name)
      if entry.kind == .link, let scope = declaredScope(at: path) ?? folder.scope {
        listing.links.append((path, scope))
      }
      let isLinkedFolder = entry.kind == .link && index.kind(at: path) == .folder
      if entry.kind == .folder || isLinkedFolder {
        guard let child = child(at: path, of: folder) else { continue }
        if !isLinkedFolder || ownership.isClaimed(path) || ownership.leadsToClaim(path) {
          listing.folders.append(child)
        } else if let link = link(to: child, from: folder) {
          listing.linkedFolders.append((link, child))
        }
      } else if let language = Language(fileName: entry.name) {
        guard !FileIndex.isHidden(entry.name) else { continue }
        add(path, language, in: folder, hasFileClaims: hasFileClaims, to: &listing)
      } else if entry.name.hasSuffix(".modulemap") {
        guard let scope = folder.scope, !folder.isPassThrough else { continue }
        listing.moduleMaps.append((path, scope.module))
      }
    }
    return listing
  }

  /// The scope that modules.yaml declares at exactly this path.
  private func declaredScope(at path: String) -> SourceScope? {
    ownership.scope(startingAt: path, within: nil)
  }

  private func add(
    _ path: String,
    _ language: Language,
    in folder: Folder,
    hasFileClaims: Bool,
    to listing: inout Listing
  ) {
    let isClaimed = hasFileClaims && ownership.isClaimed(path)
    let claim = isClaimed ? declaredScope(at: path) : nil
    guard claim != nil || !folder.isPassThrough else { return }
    let scope = claim ?? folder.scope
    if ownership.excludes.match(path) { return }
    if ownership.excludes(of: scope).match(path) { return }
    let name = Path.name(of: path)
    // Inside a module, `Package.swift` or `Project.swift` may be an ordinary file that declares a type of that name.
    if isPackageManifest(name), scope == nil || index.isManifest(path) {
      listing.packageManifests.append(path)
    } else if let scope, name != "Project.swift" || !index.isManifest(path) {
      listing.files.append(SourceFile(path: path, language: language, scope: scope))
    } else {
      listing.unowned.append(path)
    }
  }

  private func child(at path: String, of parent: Folder) -> Folder? {
    guard !ownership.excludes.match(path) else { return nil }
    let scope = ownership.scope(startingAt: path, within: parent.scope) ?? parent.scope
    var child = Folder(path: path, scope: scope)
    if ownership.isClaimed(path) { return child }
    let mayHoldSources = scope == nil ? index.isWalked(path) : index.mayHoldSources(path)
    child.isPassThrough =
      parent.isPassThrough || !mayHoldSources || ownership.excludes(of: scope).match(path)
    return !child.isPassThrough || ownership.leadsToClaim(path) ? child : nil
  }

  /// A linked folder is compiled with the module that holds the link, unless it leads back to files already counted.
  private func link(to child: Folder, from parent: Folder) -> Link? {
    let root = index.root
    guard let module = child.scope?.module,
      let destination = Files.realPath(Path.join(root, child.path)),
      let origin = Files.realPath(Path.join(root, parent.path))
    else { return nil }
    let leadsUpward = Path.isInside(origin, destination) || Path.isInside(root, destination)
    guard !leadsUpward else { return nil }
    let owner = Path.relative(destination, to: root).flatMap(ownership.scope(owning:))
    let isCounted = owner?.module.host === module && owner?.isTest == child.scope?.isTest
    return isCounted ? nil : Link(module: module.id, destination: destination)
  }
}
