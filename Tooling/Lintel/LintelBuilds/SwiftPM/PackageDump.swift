import LintelFiles
import LintelManifest
import LintelSupport

/// What `swift package dump-package` says of one package.
struct PackageDump: Sendable {
  /// An error in the manifest itself, which `init` can work around.
  struct ManifestError: Error {
    let failure: Failure
  }

  struct Target: Sendable {
    let name: String
    let type: ModuleType
    let path: String?
    var sources: [String]?
    /// Its excludes and its resources, neither of which is compiled.
    var uncompiled: [String] = []
    var resources: [String] = []
    var dependencies: [Requirement] = []
  }

  struct Requirement: Sendable {
    let name: String
    /// Whether the name may be a target of the same package. If there is none, it is another package's product.
    let mayBeTarget: Bool
    /// The package that the product is of, where the manifest says so.
    let package: String?
    let aliases: [String: String]
  }

  /// The package's folder, from the root.
  let folder: String
  let targets: [Target]
  /// The targets of each product.
  let products: [String: [String]]
  /// The packages that it names by path, from the root. They need not exist. Nil stands for one outside the repository.
  let localPackages: [String?]
  /// Each name of a remote package, in lowercase, with its identity.
  private(set) var remotePackages: [String: String] = [:]

  init(of manifest: String, outline: PackageOutline, in index: FileIndex) throws {
    let document = try Self.document(of: manifest, outline: outline, in: index)
    self.init(document, of: manifest, in: index)
  }

  init(_ document: DumpedPackage, of manifest: String, in index: FileIndex) {
    let folder = Path.parent(of: manifest)
    self.folder = folder
    targets = document.targets.map(Target.init)
    let pairs = document.products.map { ($0.name, $0.targets) }
    products = Dictionary(pairs) { first, _ in first }
    // The dump has absolute paths, and may have been made in another checkout.
    let origin = document.packageKind?.root?.first ?? Path.join(index.root, folder)
    let locals = document.dependencies.flatMap { $0.fileSystem ?? [] }
    localPackages = locals.map {
      index.path(Path.relativePath(from: origin, to: $0.path), from: folder)
    }
    let remotes = document.dependencies.flatMap { $0.sourceControl ?? $0.registry ?? [] }
    for remote in remotes {
      remotePackages[remote.identity] = remote.identity
      if let name = remote.nameForTargetDependencyResolutionOnly {
        remotePackages[name.lowercased()] = remote.identity
      }
    }
  }

  /// Evaluates the manifest, unless the cache has it. Nothing is fetched or built, or written to the repository.
  static func document(
    of manifest: String,
    outline: PackageOutline,
    in index: FileIndex
  ) throws -> DumpedPackage {
    let cache = try DumpCache(manifest: manifest, outline: outline, in: index)
    if let document = cache.load() { return document }
    let json = try dump(manifest, in: index)
    do {
      let document = try JSON.decode(DumpedPackage.self, from: json.utf8)
      cache.store(json)
      return document
    } catch {
      throw Failure(
        "lintel cannot read what this toolchain dumps: \(JSON.reason(for: error))",
        remedy: "Install a newer lintel.",
        at: Location(manifest))
    }
  }

  private static func dump(
    _ manifest: String,
    in index: FileIndex
  ) throws -> String {
    let result = try Files.withTemporaryFolder { scratch in
      let package = Path.parent(of: manifest)
      var folder = Path.join(index.root, package)
      let manifests = try index.entries(of: package).map(\.name).filter(isPackageManifest)
      let isOverlaid = manifests.contains {
        FileOverlay.current?.covers(Path.join(folder, $0)) == true
      }
      if index.isPlanned(manifest) || isOverlaid {
        // The copy is as deep in the scratch folder as it is in the repository, so its relative paths stay valid.
        folder = Path.join(Path.join(scratch, "planned"), package)
        try Files.createFolders(folder)
        for name in manifests {
          let bytes = try index.bytes(of: Path.join(package, name))
          try Files.create(Path.join(folder, name), bytes: bytes)
        }
      }
      return try DumpCommand.run(in: folder, scratch: scratch)
    }
    guard result.status != 127 else { throw DumpCache.noToolchain }
    let json = result.text.lines.drop { $0 != "{" }.text
    guard result.status == 0, !json.isEmpty else {
      throw ManifestError(failure: failure(of: manifest, saying: result.errors))
    }
    return json
  }

  /// The compiler's own error, at its line. SwiftPM prints the compiler's whole command line before it.
  private static func failure(
    of manifest: String,
    saying errors: String
  ) -> Failure {
    let lines = errors.lines.filter { !$0.contains("(compiled with:") }
    let complaints = lines.filter { $0.lowercased().contains("error:") }
    var location = Location(manifest)
    let specific = complaints.first { !$0.contains("invalid manifests at") }
    var reason = specific ?? lines.first ?? "no reason given"
    for complaint in complaints {
      let sides = complaint.split(separator: ": error: ", maxSplits: 1)
      let fields = sides.first?.split(separator: ":") ?? []
      let numbers = fields.suffix(2).compactMap { Int($0) }
      guard sides.count == 2, numbers.count == 2 else { continue }
      location = Location(manifest, line: numbers[0], column: numbers[1])
      reason = String(sides[1])
      break
    }
    return Failure(
      "\(manifest) does not dump (\(reason.trimmed.prefix(300)))",
      remedy: "Run 'swift package dump-package' there to see more.", at: location)
  }
}

extension PackageDump.Target {
  fileprivate init(_ target: DumpedTarget) {
    name = target.name
    type = ModuleType(rawValue: target.type) ?? .library
    path = target.path
    sources = target.sources
    resources = (target.resources ?? []).map(\.path)
    uncompiled = (target.exclude ?? []) + resources
    dependencies = (target.dependencies + (target.pluginUsages ?? [])).map {
      PackageDump.Requirement(
        name: $0.name,
        mayBeTarget: !$0.isProduct && $0.package == nil,
        package: $0.package,
        aliases: $0.aliases ?? [:])
    }
  }
}

extension FileIndex {
  /// What SwiftPM says of a manifest. One that does not dump is a `Failure`.
  func dump(of manifest: String) throws -> DumpedPackage {
    let outline = PackageOutline(try buildText(of: manifest), file: manifest)
    do {
      return try PackageDump.document(of: manifest, outline: outline, in: self)
    } catch let broken as PackageDump.ManifestError {
      throw broken.failure
    }
  }
}
