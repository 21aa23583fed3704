import LintelManifest
import LintelSupport

/// What `swift package dump-package` says of one package.
struct PackageDump: Sendable {
  struct Target: Sendable {
    let name: String
    let type: ModuleType
    let path: String?
    let sources: [String]?
    /// Its excludes and its resources, neither of which is compiled.
    let uncompiled: [String]
    let dependencies: [Requirement]
  }

  struct Requirement: Sendable {
    let name: String
    /// Whether the name may be a target of the same package. If there is none, it is another package's product.
    let mayBeTarget: Bool
  }

  /// From the root.
  let folder: String
  let targets: [Target]
  /// The targets of each product.
  let products: [String: [String]]
  /// The packages that it names by path, from the root. They need not exist.
  let localPackages: [String]

  /// Evaluates the manifest. Nothing is fetched or built, and nothing is written to the repository.
  ///
  /// - Returns: A failure, for the caller to warn about, when the manifest itself is at fault.
  static func load(_ folder: String, in root: String) throws -> Result<PackageDump, Failure> {
    let result = try Files.withScratchFolder { scratch in
      // A generated manifest would narrow itself if LINTEL_ONLY were left set.
      try Subprocess.run([
        "env", "LINTEL_ONLY=", "swift", "package", "--package-path", Path.join(root, folder), "--scratch-path", scratch,
        "dump-package",
      ])
    }
    guard result.status != 127 else {
      throw Failure(
        "swift is not on the PATH, and only it can read a Package.swift", remedy: "Install a Swift toolchain.")
    }
    let manifest = Path.join(folder, "Package.swift")
    let json = result.text.lines.drop { $0 != "{" }.text
    guard result.status == 0, let document = try? Node.parse(json, file: manifest), document["targets"] != nil else {
      let complaints = result.errors.lines.filter { $0.contains("error:") }
      let reason = (complaints.first { $0.contains(".swift:") } ?? complaints.first ?? "no reason given").trimmed
        .prefix(300)
      return .failure(
        Failure("\(manifest) does not dump (\(reason))", remedy: "Run 'swift package dump-package' there to see why."))
    }
    return .success(PackageDump(document, folder: folder, root: root))
  }

  private init(_ document: Node, folder: String, root: String) {
    self.folder = folder
    targets = document.list("targets").map(Target.init)
    let pairs = document.list("products").map {
      ($0["name"]?.spelling ?? "", $0.list("targets").compactMap(\.spelling))
    }
    products = Dictionary(pairs) { first, _ in first }
    localPackages = document.list("dependencies").flatMap { $0.list("fileSystem") }.compactMap {
      $0["path"]?.spelling.flatMap { Path.relative($0, to: root) }
    }
  }
}

extension PackageDump.Target {
  fileprivate init(_ node: Node) {
    name = node["name"]?.spelling ?? ""
    type = node["type"]?.spelling.flatMap(ModuleType.init) ?? .library
    path = node["path"]?.spelling
    sources = node["sources"].flatMap { $0.isNull ? nil : $0.elements.compactMap(\.spelling) }
    uncompiled =
      node.list("exclude").compactMap(\.spelling) + node.list("resources").compactMap { $0["path"]?.spelling }
    dependencies = (node.list("dependencies") + node.list("pluginUsages")).flatMap { entry in
      ["byName", "target", "product", "plugin"].compactMap { form in
        entry.list(form).first?.spelling.map { PackageDump.Requirement(name: $0, mayBeTarget: form != "product") }
      }
    }
  }
}

extension Node {
  fileprivate func list(_ key: String) -> [Node] { self[key]?.elements ?? [] }
}
