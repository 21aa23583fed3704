import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Finds the packages of a program, in the lock files and build files at and above its modules.
struct PinSearch {
  private static let remedy: String =
    "Resolve the packages first, with Xcode, 'tuist install' or 'swift package resolve'."

  private let index: FileIndex
  /// The folders at and above the program's modules and their build files.
  private let folders: [String]
  private let lockFiles: [String]
  /// The folders that hold one of the repository's modules, or a file that it checks.
  private let ownFolders: Set<String>

  init(for modules: [Module], in tree: SourceTree, of manifest: Manifest) throws {
    index = tree.index
    let buildFiles = modules.compactMap(\.build).map(\.location.file)
    let places = modules.map(\.path) + buildFiles.map { Path.parent(of: $0) }
    folders = places.flatMap { Path.ancestors(of: $0) }.unique()
    var files = try folders.flatMap(index.lockFiles(in:)).unique()
    // An Xcode project or workspace may stand beside its sources, and not above them.
    if !files.contains(where: { $0.hasSuffix("ackage.resolved") }) {
      files += try tree.index.lockFiles().filter { $0.contains(".xcworkspace/") }
    }
    lockFiles = files
    let sources = tree.files.joined().map(\.path) + tree.unowned.filter { $0.hasSuffix(".swift") }
    let owned = manifest.modules.map(\.path) + sources.map(Path.parent).unique()
    ownFolders = Set(owned.flatMap { Path.ancestors(of: $0) })
  }

  /// Every pin, and every package from a folder that is not the repository's own code.
  func libraries() throws -> [Library] {
    let pinsOfFiles = try lockFiles.map(index.pins)
    try requireLockFiles()
    try requirePins(among: pinsOfFiles.flatMap { $0 })
    let pinned = try zip(lockFiles, pinsOfFiles).flatMap { try libraries(of: $1, in: $0) }
    let fromPaths = try folders.flatMap(index.pathPackages).filter { !ownFolders.contains($0.folder) }
    return try pinned + fromPaths.map(library(for:))
  }

  private func libraries(of allPins: [Pin], in lockFile: String) throws -> [Library] {
    let mirrors = try index.mirrors(beside: lockFile)
    let pins = allPins.filter { folder(of: $0).map(ownFolders.contains) != true }
    let libraries = pins.map { Library($0, mirror: mirrors[$0.address ?? ""]) }
    let references = Dictionary(libraries.map { ($0.name, $0.reference) }) { first, _ in first }
    let stores = CheckoutLicense.stores(of: lockFile, in: index)
    return try zip(pins, libraries).map { pin, library in
      var library = library
      let checkout = folder(of: pin) ?? CheckoutLicense.checkout(of: pin, among: stores, in: index)
      library.license = try checkout.flatMap { try CheckoutLicense.license(in: $0, of: index) }
      library.dependencies = (pin.pod?.dependencies ?? []).compactMap { references[$0] }
      return library
    }
  }

  private func library(for package: PathPackage) throws -> Library {
    var library = Library(generic: package.name, at: package.location)
    library.license = try CheckoutLicense.license(in: package.folder, of: index)
    library.needsApproval = true
    return library
  }

  /// The folder of a pod that has a path.
  private func folder(of pin: Pin) -> String? {
    pin.pod?.source.path.map { index.folder(named: $0, in: pin.location.file) }
  }

  private func requirePins(among pins: [Pin]) throws {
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
  private func requireLockFiles() throws {
    func existing(_ name: String) -> [String] {
      folders.map { Path.join($0, name) }.filter { index.kind(at: $0) == .file }
    }
    for podfile in existing("Podfile") where !lockFiles.contains(podfile + ".lock") {
      let fromOutside = try index.pathPods(in: podfile).filter { !ownFolders.contains($0.folder) }
      guard let pod = try index.podNames(in: podfile).first ?? fromOutside.first?.name else { continue }
      throw Failure(
        "\(podfile) names \(pod), and has no lock file",
        remedy: "Run 'pod install', and commit Podfile.lock.")
    }
    guard !lockFiles.contains(where: { $0.hasSuffix("ackage.resolved") }) else { return }
    for manifest in existing("Package.swift") + existing("Tuist/Package.swift") {
      let outline = PackageOutline(try index.buildText(of: manifest), file: manifest)
      guard let remote = outline.remotePackages.first else { continue }
      throw Failure(
        "there is no Package.resolved with the version of \(remote.identity)",
        remedy: Self.remedy,
        at: remote.location)
    }
  }
}
