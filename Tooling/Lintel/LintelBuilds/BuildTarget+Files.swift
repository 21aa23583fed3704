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
    let common = Path.commonFolder(of: parents)
    let home = Path.parent(of: location.file.hasSuffix(".pbxproj") ? project : location.file)
    guard Path.isInside(home, common), !parents.contains(common) else {
      folder = common
      return
    }
    // A few shared or generated files must not make the whole project the target's folder.
    let branches = Dictionary(grouping: parents) {
      Path.components(of: Path.relative($0, to: common) ?? "").first ?? ""
    }
    let largest = branches.max { ($0.value.count, $1.key) < ($1.value.count, $0.key) }?.value ?? parents
    let isOwnProject = home == common && !common.isEmpty && largest.count * 3 < parents.count * 2
    folder = isOwnProject ? common : Path.commonFolder(of: largest.unique())
  }
}

extension FileIndex {
  /// Folders that Xcode takes as one resource or product, whatever they hold.
  private static let opaqueSuffixes: Set<String> = ["framework", "bundle", "playground", "xcplayground", "xctemplate"]

  /// The Swift and Objective-C files that a build takes from a file or folder.
  func sourceFiles(at path: String) throws -> [String] {
    try files(at: path, entering: isSourceFolder).filter { BuildTarget.isSource($0) && !isManifest($0) }
  }

  func isSourceFolder(_ folder: String) -> Bool {
    mayHoldSources(folder) && !Self.opaqueSuffixes.contains(Path.suffix(of: folder))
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
