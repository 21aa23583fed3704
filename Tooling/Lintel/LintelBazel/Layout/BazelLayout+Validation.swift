import LintelManifest
import LintelSupport

extension BazelLayout {
  private static let cExtensions: Set<String> = [
    "c", "cc", "cpp", "cxx", "metal", "S", "s",
  ]

  /// Refuses a layout that Bazel would build wrongly, or not at all.
  func validate() throws {
    try requireOwnPackages()
    try requireLabelsOutsideExport()
    try requireOnlySwift()
  }

  /// Bazel gives access by folder, and a target can have only the files of its own package.
  private func requireOwnPackages() throws {
    var owners: [String: ExportedTarget] = [:]
    for target in targets {
      let module = target.module
      let folder = Path.display(target.package)
      if let other = owners.updateValue(target, forKey: target.package) {
        throw module.notExportable(
          because: "it shares \(folder) with \(other.name), and Bazel's visibility works by folder",
          remedy: "Give each a folder of its own.")
      }
      try requireNotIgnored(target)
      let sources = target.sources
      if let stray = sources.first(where: { !Path.isInside($0, target.package) }) {
        throw module.notExportable(
          because: "\(stray) is outside \(folder)",
          remedy: "Move the file there.")
      }
      if let stray = sources.first(where: { package(holding: $0) != target.package }) {
        throw module.notExportable(
          because: "\(stray) would be in the package //\(package(holding: stray))",
          remedy: "Move the file, or that package, to a folder of its own.")
      }
      let labelParts = [target.name, target.package] + sources
      if let path = labelParts.first(where: { !$0.fitsInLabel }) {
        throw module.notExportable(
          because: "a label cannot hold '\(path)'",
          remedy: "Rename it.")
      }
    }
  }

  private func requireNotIgnored(_ target: ExportedTarget) throws {
    let ignored = ignoredFolders.first { Path.isInside(target.package, $0) }
    guard let ignored else { return }
    let module = target.module
    let folder = Path.display(target.package)
    if manifest.bazel.ignoredFolders.contains(ignored) {
      throw module.notExportable(
        because: "\(folder) is hidden from Bazel, since 'bazel.ignore' lists \(ignored)",
        remedy: "Take that folder out of 'bazel.ignore', or leave the module out with 'bazel: {skip: true}'.")
    }
    let isWorkspace = BazelExport.nestedWorkspaces(in: index).contains(ignored)
    let place = isWorkspace ? "another Bazel workspace" : "\(ignored), which a package manager fills"
    throw module.notExportable(because: "\(folder) is in \(place)")
  }

  private func requireLabelsOutsideExport() throws {
    let exported = Set([""] + targets.map(\.package))
    for module in manifest.modules {
      guard let label = module.bazel?.label else { continue }
      guard let package = LabelText.package(of: label) else { continue }
      guard exported.contains(package) else { continue }
      throw module.notExportable(
        because: "its label \(label) is in a BUILD file that lintel writes",
        remedy: "Write its target in a BUILD file of your own, in another folder.")
    }
  }

  private func requireOnlySwift() throws {
    for target in targets {
      let module = target.module
      guard module.type != .system, !target.scope.isTestFolder else { continue }
      let sourcePaths = module.sources?.map(\.path) ?? [target.package]
      let file = try ownFiles(of: target).first { file in
        Self.cExtensions.contains(Path.fileExtension(of: file))
          && sourcePaths.contains { Path.isInside(file, $0) }
          && !target.resourcePaths.contains { Path.isInside(file, $0) }
      }
      guard let file else { continue }
      throw module.notExportable(because: "\(file) is in a language of the C family")
    }
  }
}

extension String {
  fileprivate var fitsInLabel: Bool {
    !utf8.contains { $0 < 0x20 || $0 == UInt8(ascii: ":") || $0 == UInt8(ascii: "\\") }
  }
}
