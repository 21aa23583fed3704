import LintelFiles
import LintelManifest
import LintelSupport

extension FileIndex {
  /// Folders that Xcode takes as one resource or product, whatever they hold.
  private static let opaqueSuffixes: Set<String> = [
    "framework", "bundle", "playground", "xcplayground", "xctemplate",
  ]

  func hasFile(at path: String) -> Bool { kind(at: path) == .file }

  /// The Swift and Objective-C files that a build takes from a file or folder.
  func sourceFiles(at path: String) throws -> [String] {
    try files(at: path, entering: isSourceFolder).filter(isSourceFile)
  }

  /// The same, without some files and folders.
  func sourceFiles(at path: String, omitting omitted: Set<String>) throws -> [String] {
    guard !omitted.isEmpty else { return try sourceFiles(at: path) }
    guard !omitted.covers(path: path) else { return [] }
    let all = try files(at: path) { !omitted.contains($0) && isSourceFolder($0) }
    return all.filter { isSourceFile($0) && !omitted.contains($0) }
  }

  private func isSourceFile(_ path: String) -> Bool { BuildTarget.isSource(path) && !isManifest(path) }

  /// The identities of the packages that the repository holds.
  var localPackageIdentities: Set<String> {
    let folders = paths { $0 == "Package.swift" }.map(Path.parent)
    return Set(folders.map { packageIdentity(of: Path.join(root, $0)) })
  }

  func isSourceFolder(_ folder: String) -> Bool {
    mayHoldSources(folder) && !Self.opaqueSuffixes.contains(Path.fileExtension(of: folder))
  }

  /// Resolves a path that a build file gives to a path from the root, or nil when it lies outside the repository.
  func path(_ written: String, from folder: String) -> String? {
    let joined = Path.join(folder, written)
    if !Path.isAbsolute(joined), let path = Path.normalized(joined) { return path }
    guard let absolute = Path.normalized(Path.join(root, joined)) else { return nil }
    return Path.relative(absolute, to: root)
  }

  /// Whether a Swift file describes a build to SwiftPM or Tuist, and is not part of one.
  package func isManifest(_ path: String) -> Bool {
    let name = Path.name(of: path)
    guard name.utf8.first == UInt8(ascii: "P") else { return false }
    guard isPackageManifest(name) || name == "Project.swift" else { return false }
    let content = (try? bytes(of: path)) ?? []
    return content.mentions("swift-tools-version")
      || content.mentions("import PackageDescription")
      || isTuistFile(path)
  }

  /// Whether a Swift file is one of Tuist's manifests, templates or helpers.
  package func isTuistFile(_ path: String) -> Bool {
    let isHelper = Path.components(of: path).contains("ProjectDescriptionHelpers")
    if isHelper { return true }
    return (try? bytes(of: path))?.mentions("import ProjectDescription") == true
  }
}
