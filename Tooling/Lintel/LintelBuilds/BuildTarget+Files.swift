import LintelFiles
import LintelManifest
import LintelSupport

extension BuildTarget {
  /// Whether it is a file whose imports `lintel` reads.
  static func isSource(_ path: String) -> Bool {
    path.hasSuffix(".swift") || path.hasSuffix(".h") || path.hasSuffix(".m") || path.hasSuffix(".mm")
  }

  /// Adds a file that the build names, as the disk spells it.
  mutating func addFile(_ path: String, in index: FileIndex) {
    guard Self.isSource(path) else { return inputs.append(path) }
    if let found = index.existing(path) { files.append(found) } else { missing.append(path) }
  }

  /// Puts the files in order, and takes the folder that holds most of them as the target's own.
  mutating func settleFolder() {
    files.sort()
    if zip(files, files.dropFirst()).contains(where: ==) { files = files.unique() }
    let parents = files.map(Path.parent)
    guard !parents.isEmpty else { return }
    folder = Path.commonFolder(of: ownFolders(among: parents))
  }

  /// Leaves out the folders of shared and generated files, which would make the target's folder one that many share.
  ///
  /// - Parameter parents: The folder of each file.
  private func ownFolders(among parents: [String]) -> [String] {
    let common = Path.commonFolder(of: parents)
    guard parents.contains(where: { $0 != common }) else { return parents }
    let names = [name, moduleName].map(\.asciiLowercased)
    let isNamed = { (folder: String) in Path.components(of: folder).contains { names.contains($0.asciiLowercased) } }
    if isNamed(common) || ["Sources", "Source", "Classes"].contains(Path.name(of: common)) { return parents }
    guard !parents.contains(common) else { return parents }
    let branches = Dictionary(grouping: parents) {
      Path.components(of: Path.relative($0, to: common) ?? "").first ?? ""
    }
    let named = branches.mapValues { $0.filter(isNamed) }.filter { !$0.value.isEmpty }
    let largest =
      (named.isEmpty ? branches : named).max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }?.value ?? parents
    // A folder that is the target's own may well be divided evenly, as into layers.
    let isAboveProject = common.isEmpty || Path.isInside(Path.parent(of: Path.parent(of: location.file)), common)
    return !named.isEmpty || isAboveProject || largest.count * 3 >= parents.count * 2 ? largest : parents
  }
}

extension FileIndex {
  /// Folders that Xcode takes as one resource or product, whatever they hold.
  private static let opaqueSuffixes: Set<String> = ["framework", "bundle", "playground", "xcplayground", "xctemplate"]

  /// The Swift and Objective-C files that a build takes from a file or folder.
  func sourceFiles(at path: String) throws -> [String] {
    try files(at: path, entering: isSourceFolder).filter { BuildTarget.isSource($0) && !isManifest($0) }
  }

  /// The identities of the packages that the repository holds.
  var localPackageIdentities: Set<String> {
    Set(paths { $0 == "Package.swift" }.map { packageIdentity(of: Path.join(root, Path.parent(of: $0))) })
  }

  func isSourceFolder(_ folder: String) -> Bool {
    mayHoldSources(folder) && !Self.opaqueSuffixes.contains(Path.fileExtension(of: folder))
  }

  /// A path that a build file gives, from the root. Nil when it lies outside the repository.
  func path(_ written: String, from folder: String) -> String? {
    let joined = Path.join(folder, written)
    if !Path.isAbsolute(joined), let path = Path.normalized(joined) { return path }
    return Path.normalized(Path.join(root, joined)).flatMap { Path.relative($0, to: root) }
  }

  /// Whether a Swift file describes a build to SwiftPM or Tuist, and is not part of one.
  package func isManifest(_ path: String) -> Bool {
    let name = Path.name(of: path)
    guard name.utf8.first == UInt8(ascii: "P"), isPackageManifest(name) || name == "Project.swift" else { return false }
    let content = (try? bytes(of: path)) ?? []
    return content.mentions("swift-tools-version") || content.mentions("import PackageDescription") || isTuistFile(path)
  }

  /// Whether a Swift file is one of Tuist's manifests, templates or helpers.
  package func isTuistFile(_ path: String) -> Bool {
    if Path.components(of: path).contains("ProjectDescriptionHelpers") { return true }
    return (try? bytes(of: path))?.mentions("import ProjectDescription") == true
  }
}
