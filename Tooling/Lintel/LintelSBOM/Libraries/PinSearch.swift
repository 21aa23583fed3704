import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the pinned packages of a program, in the lock files at and above its modules and their build files.
struct PinSearch {
  private static let remedy: String =
    "Resolve the packages first, with Xcode, 'tuist install' or 'swift package resolve'."

  let pins: [Pin]

  init(for modules: [Module], in index: FileIndex) throws {
    let buildFiles = modules.compactMap(\.build).map(\.location.file)
    let places = modules.map(\.path) + buildFiles.map { Path.parent(of: $0) }
    let folders = places.flatMap { Path.ancestors(of: $0) }.unique()
    var files = try folders.flatMap(index.lockFiles(in:)).unique()
    // An Xcode project or workspace may stand beside its sources, and not above them.
    if !files.contains(where: { $0.hasSuffix("ackage.resolved") }) {
      files += try index.lockFiles().filter { $0.contains(".xcworkspace/") }
    }
    pins = try files.flatMap(index.pins)
    try Self.requireLockFiles(files, in: folders, index: index)
    let pinned = Set(pins.compactMap(\.address).map(packageIdentity))
    let declared = try folders.flatMap(index.remotePackagesOfProjects)
    let unpinned = declared.first { !pinned.contains($0.identity) }
    guard let unpinned else { return }
    throw Failure(
      "the package \(unpinned.identity) is in no Package.resolved, so its version is unknown",
      remedy: Self.remedy,
      at: unpinned.location)
  }

  /// A build that downloads packages and has no lock file would give an SBOM that lists none of them.
  private static func requireLockFiles(
    _ files: [String],
    in folders: [String],
    index: FileIndex
  ) throws {
    func existing(_ name: String) -> [String] {
      folders.map { Path.join($0, name) }.filter { index.kind(at: $0) == .file }
    }
    for podfile in existing("Podfile") where !files.contains(podfile + ".lock") {
      guard let pod = try index.podNames(in: podfile).first else { continue }
      throw Failure(
        "\(podfile) names \(pod), and has no lock file",
        remedy: "Run 'pod install', and commit Podfile.lock.")
    }
    guard !files.contains(where: { $0.hasSuffix("ackage.resolved") }) else { return }
    for manifest in existing("Package.swift") + existing("Tuist/Package.swift") {
      let outline = PackageOutline(try index.buildText(of: manifest), file: manifest)
      guard let remote = outline.remotePackages.first else { continue }
      throw Failure(
        "there is no Package.resolved with the version of \(remote.identity)",
        remedy: remedy,
        at: remote.location)
    }
  }
}
