import LintelManifest
import LintelSupport

/// Lists one folder: which files are sources, and which folders are worth entering.
///
/// Hidden, git-ignored and excluded folders are passed over. A declared path is entered even inside a hidden or
/// ignored folder, since a module that is silently empty would pass any check.
struct FolderWalker: Sendable {
  struct Folder: Sendable {
    let path: String
    var part: Part?
    var ignoreRules: IgnoreRules
    /// Whether it is entered only because a declared path lies below it.
    var isPassage: Bool = false
    var isLinked: Bool = false
  }

  struct Link: Hashable, Sendable {
    let module: Int
    let destination: String
  }

  struct Listing: Sendable {
    var files: [SourceFile] = []
    var unowned: [String] = []
    var packageManifests: [String] = []
    var folders: [Folder] = []
    var linkedFolders: [(link: Link, folder: Folder)] = []
  }

  let root: String
  let ownership: Ownership

  var top: Folder {
    get throws {
      Folder(path: "", part: ownership.part(startingAt: "", within: nil), ignoreRules: try IgnoreRules(above: root))
    }
  }

  func list(_ folder: Folder) throws -> Listing {
    var folder = folder
    var listing = Listing()
    let entries = try Files.entries(of: Path.join(root, folder.path), shownAs: Path.display(folder.path))
    if entries.contains(where: { $0.name.utf8.first == UInt8(ascii: ".") && $0.name == ".gitignore" }) {
      try folder.ignoreRules.addIgnoreFile(of: folder.path, in: root)
    }
    let hasFileClaims = ownership.hasFileClaims(in: folder.path)
    for entry in entries {
      let isLinkedFolder =
        entry.kind == .link && Files.kind(at: Path.join(root, Path.join(folder.path, entry.name))) == .folder
      if entry.kind == .folder || isLinkedFolder {
        guard var child = child(entry.name, of: folder) else { continue }
        child.isLinked = folder.isLinked || isLinkedFolder
        if !isLinkedFolder || ownership.isClaimed(child.path) || ownership.leadsToClaim(child.path) {
          listing.folders.append(child)
        } else if let link = link(to: child, from: folder) {
          listing.linkedFolders.append((link, child))
        }
      } else if let language = Language(fileName: entry.name), !isHidden(entry.name) {
        add(entry, language, in: folder, hasFileClaims: hasFileClaims, to: &listing)
      }
    }
    return listing
  }

  private func add(
    _ entry: Files.Entry, _ language: Language, in folder: Folder, hasFileClaims: Bool, to listing: inout Listing
  ) {
    let name = entry.name
    let path = Path.join(folder.path, name)
    let claim = hasFileClaims && ownership.isClaimed(path) ? ownership.part(startingAt: path, within: nil) : nil
    let part = claim ?? folder.part
    guard claim != nil || !folder.isPassage, !matches(ownership.excludes, path),
      !matches(ownership.excludes(of: part), path)
    else { return }
    if name.utf8.first == UInt8(ascii: "P"), isPackageManifest(name), part == nil || declaresPackage(path) {
      listing.packageManifests.append(path)
    } else if let part {
      listing.files.append(
        SourceFile(path: path, language: language, part: part, isLinked: folder.isLinked || entry.kind == .link))
    } else if !folder.ignoreRules.ignores(path, isFolder: false) {
      listing.unowned.append(path)
    }
  }

  private func child(_ name: String, of parent: Folder) -> Folder? {
    let path = Path.join(parent.path, name)
    guard !matches(ownership.excludes, path) else { return nil }
    let part = ownership.part(startingAt: path, within: parent.part) ?? parent.part
    var child = Folder(path: path, part: part, ignoreRules: parent.ignoreRules)
    if ownership.isClaimed(path) { return child }
    child.isPassage =
      parent.isPassage || isHidden(name) || isBundle(name) || matches(ownership.excludes(of: part), path)
      || parent.ignoreRules.ignores(path, isFolder: true)
    return !child.isPassage || ownership.leadsToClaim(path) ? child : nil
  }

  /// A linked folder is compiled with the module that holds the link, unless it leads back to files already counted.
  private func link(to child: Folder, from parent: Folder) -> Link? {
    guard let module = child.part?.module, let destination = Files.realPath(Path.join(root, child.path)),
      let origin = Files.realPath(Path.join(root, parent.path)), !Path.isInside(origin, destination),
      !Path.isInside(root, destination)
    else { return nil }
    let owner = Path.relative(destination, to: root).flatMap(ownership.part(owning:))
    let isCounted = owner?.module === module && owner?.isTest == child.part?.isTest
    return isCounted ? nil : Link(module: module.id, destination: destination)
  }

  /// Inside a module, `Package.swift` may be an ordinary source file that declares a type of that name.
  private func declaresPackage(_ path: String) -> Bool {
    let head = (try? Files.read(Path.join(root, path)))?.prefix(1024) ?? []
    return String(decoding: head, as: UTF8.self).contains("swift-tools-version")
  }

  private func matches(_ globs: [Glob], _ path: String) -> Bool {
    guard !globs.isEmpty else { return false }
    let subject = Glob.Subject(path)
    return globs.contains { $0.matches(subject) }
  }

  private func isHidden(_ name: String) -> Bool { name.utf8.first == UInt8(ascii: ".") }

  /// Folders that are resources or built products, whose Swift files and headers are never compiled.
  private func isBundle(_ name: String) -> Bool {
    name.utf8.contains(UInt8(ascii: "."))
      && [".docc", ".xcassets", ".xcframework", ".artifactbundle"].contains(where: name.hasSuffix)
  }
}
