import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Finds the pinned packages of a program, in the lock files at and above its modules and their build files.
struct PinSearch {
  let pins: [Pin]

  init(for modules: [Module], in index: FileIndex) throws {
    let places = modules.map(\.path) + modules.compactMap(\.build).map { Path.parent(of: $0.location.file) }
    let folders = places.flatMap { Path.lineage(of: $0) }.unique()
    var files = try folders.flatMap(index.lockFiles(in:)).unique()
    // An Xcode project or workspace may stand beside its sources, and not above them.
    if !files.contains(where: { $0.hasSuffix("ackage.resolved") }) {
      files += try index.lockFiles().filter { $0.contains(".xcworkspace/") }
    }
    try Self.requireLockFiles(files, for: modules, in: folders, index: index)
    pins = try files.flatMap(index.pins)
  }

  /// A build that downloads packages and has no lock file would give a bill that lists none of them.
  private static func requireLockFiles(_ files: [String], for modules: [Module], in folders: [String], index: FileIndex)
    throws
  {
    let existing = { (name: String) in folders.map { Path.join($0, name) }.filter { index.kind(at: $0) == .file } }
    for podfile in existing("Podfile") where !files.contains(podfile + ".lock") {
      guard let pod = try index.podNames(in: podfile).first else { continue }
      throw Failure(
        "\(podfile) names \(pod), and has no lock file", remedy: "Run 'pod install', and commit Podfile.lock.")
    }
    guard !files.contains(where: { $0.hasSuffix("ackage.resolved") }) else { return }
    let projects = try folders.filter { index.kind(at: $0) == .folder }.flatMap { folder in
      try index.entries(of: folder).filter { $0.name.hasSuffix(".xcodeproj") }.map {
        Path.join(folder, $0.name + "/project.pbxproj")
      }
    }
    var needy = try (existing("Package.swift") + existing("Tuist/Package.swift")).filter {
      try !PackageOutline(index.buildText(of: $0), file: $0).remotePackages.isEmpty
    }
    needy += try projects.filter {
      try index.kind(at: $0) == .file && index.bytes(of: $0).mentions("XCRemoteSwiftPackageReference")
    }
    needy +=
      files.isEmpty
      ? modules.compactMap(\.build).filter { $0.system == .xcodegen && !$0.externals.isEmpty }.map(\.location.file) : []
    guard let file = needy.first else { return }
    throw Failure(
      "\(file) depends on remote packages, and there is no Package.resolved with their versions",
      remedy: "Resolve the packages first, with Xcode, 'tuist install' or 'swift package resolve'.")
  }
}
