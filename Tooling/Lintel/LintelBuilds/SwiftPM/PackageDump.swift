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

  init(_ document: Node, of manifest: String, in index: FileIndex) {
    folder = Path.parent(of: manifest)
    targets = document.elements(of: "targets").map(Target.init)
    let pairs = document.elements(of: "products").map {
      ($0["name"]?.spelling ?? "", $0.elements(of: "targets").compactMap(\.spelling))
    }
    products = Dictionary(pairs) { first, _ in first }
    // The dump has absolute paths, and may have been made in another checkout.
    let recordedFolder = document["packageKind"]?.elements(of: "root").first?.spelling
    let origin = recordedFolder ?? Path.join(index.root, folder)
    let dependencies = document.elements(of: "dependencies")
    let locals = dependencies.flatMap { $0.elements(of: "fileSystem") }
    localPackages = locals.compactMap { $0["path"]?.spelling }.map { [folder] in
      index.path(Path.relativePath(from: origin, to: $0), from: folder)
    }
    let remotes = dependencies.flatMap {
      $0.elements(of: "sourceControl") + $0.elements(of: "registry")
    }
    for remote in remotes {
      guard let identity = remote["identity"]?.spelling else { continue }
      remotePackages[identity] = identity
      if let name = remote["nameForTargetDependencyResolutionOnly"]?.spelling {
        remotePackages[name.lowercased()] = identity
      }
    }
  }

  /// Evaluates the manifest, unless the cache has it. Nothing is fetched or built, or written to the repository.
  static func document(
    of manifest: String,
    outline: PackageOutline,
    in index: FileIndex
  ) throws -> Node {
    let cache = try DumpCache(manifest: manifest, outline: outline, in: index)
    if let document = cache.load() { return document }
    let json = try dump(manifest, in: index)
    let document = try Node.parse(json, file: manifest)
    cache.store(json)
    return document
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
      // A generated manifest would narrow itself if LINTEL_ONLY were left set.
      let swiftPackage = ["env", "LINTEL_ONLY=", "swift", "package"]
      let options = ["--package-path", folder, "--scratch-path", scratch]
      return try Subprocess.run(swiftPackage + options + ["dump-package"])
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
  fileprivate init(_ node: Node) {
    name = node["name"]?.spelling ?? ""
    type = node["type"]?.spelling.flatMap(ModuleType.init) ?? .library
    path = node["path"]?.spelling
    sources = node["sources"].flatMap { $0.isNull ? nil : $0.elements.compactMap(\.spelling) }
    uncompiled =
      node.elements(of: "exclude").compactMap(\.spelling)
      + node.elements(of: "resources").compactMap { $0["path"]?.spelling }
    let forms = node.elements(of: "dependencies") + node.elements(of: "pluginUsages")
    dependencies = forms.flatMap(\.members).compactMap { form in
      // A product is written [name, package, aliases, condition], and a plugin [name, package].
      let fields = form.value.elements
      guard let name = fields.first?.spelling else { return nil }
      let isProduct = form.key == "product"
      let aliasPairs = isProduct ? fields.dropFirst(2).first?.members ?? [] : []
      let aliases = aliasPairs.map { ($0.key, $0.value.spelling ?? $0.key) }
      let package = fields.dropFirst().first?.spelling
      return PackageDump.Requirement(
        name: name,
        mayBeTarget: !isProduct && package == nil,
        package: package,
        aliases: Dictionary(aliases) { first, _ in first })
    }
  }
}

extension Node {
  func elements(of key: String) -> [Node] { self[key]?.elements ?? [] }
}
