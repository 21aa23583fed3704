import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Lists one folder: which files are sources, and which folders are worth entering.
///
/// Inside a module it enters all that the compiler would, whatever git ignores. Elsewhere it keeps to the folders that
/// the index walked, and to the way to each declared path.
struct FolderWalker: Sendable {
  struct Folder: Sendable {
    let path: String
    var scope: SourceScope?
    /// Whether it is entered only because a declared path lies below it.
    var isPassage: Bool = false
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

  var top: Folder { Folder(path: "", scope: ownership.scope(startingAt: "", within: nil)) }

  func list(_ folder: Folder) throws -> Listing {
    var listing = Listing()
    let hasFileClaims = ownership.hasFileClaims(in: folder.path)
    for entry in try index.entries(of: folder.path) {
      let path = Path.join(folder.path, entry.name)
      if entry.kind == .link, let scope = ownership.scope(startingAt: path, within: nil) ?? folder.scope {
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
      } else if let language = Language(fileName: entry.name), !FileIndex.isHidden(entry.name) {
        add(path, language, in: folder, hasFileClaims: hasFileClaims, to: &listing)
      } else if entry.name.hasSuffix(".modulemap"), let scope = folder.scope, !folder.isPassage {
        listing.moduleMaps.append((path, scope.module))
      }
    }
    return listing
  }

  private func add(
    _ path: String, _ language: Language, in folder: Folder, hasFileClaims: Bool, to listing: inout Listing
  ) {
    let claim = hasFileClaims && ownership.isClaimed(path) ? ownership.scope(startingAt: path, within: nil) : nil
    let scope = claim ?? folder.scope
    guard claim != nil || !folder.isPassage, !ownership.excludes.match(path), !ownership.excludes(of: scope).match(path)
    else { return }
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
    let isOpen = scope == nil ? index.isWalked(path) : index.mayHoldSources(path)
    child.isPassage = parent.isPassage || !isOpen || ownership.excludes(of: scope).match(path)
    return !child.isPassage || ownership.leadsToClaim(path) ? child : nil
  }

  /// A linked folder is compiled with the module that holds the link, unless it leads back to files already counted.
  private func link(to child: Folder, from parent: Folder) -> Link? {
    let root = index.root
    guard let module = child.scope?.module, let destination = Files.realPath(Path.join(root, child.path)),
      let origin = Files.realPath(Path.join(root, parent.path)), !Path.isInside(origin, destination),
      !Path.isInside(root, destination)
    else { return nil }
    let owner = Path.relative(destination, to: root).flatMap(ownership.scope(owning:))
    let isCounted = owner?.module === module && owner?.isTest == child.scope?.isTest
    return isCounted ? nil : Link(module: module.id, destination: destination)
  }
}
