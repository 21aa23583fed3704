import LintelFiles
import LintelSupport

/// Keeps the dump of a manifest in the user's cache folder, under a key of all that the dump depends on.
struct DumpCache {
  static let noToolchain: Failure = Failure(
    "swift is not on the PATH, and only it can read a Package.swift",
    remedy: "Install a Swift toolchain.")

  /// Tells toolchains apart without running one, which would take longer than a whole check.
  private static let toolchain: String? = {
    let folders = Host.variable("PATH")?.split(separator: ":") ?? []
    let programs = folders.lazy.map { Path.join(String($0), "swift") }
    guard let swift = programs.compactMap({ Files.realPath($0) }).first else { return nil }
    // On a Mac, and with swiftly, that program only forwards to the toolchain that these choose.
    let choices = ["DEVELOPER_DIR", "TOOLCHAINS"].map { Host.variable($0) ?? "" }
    let developer = Host.variable("DEVELOPER_DIR") ?? "/var/db/xcode_select_link"
    let xcodeVersion = developer + "/../version.plist"
    let swiftlyConfig = Path.join(Host.variable("SWIFTLY_HOME_DIR") ?? "", "config.json")
    let files = [swift, xcodeVersion, swiftlyConfig]
    let stamps = files.map { FileStamp(of: $0)?.description ?? "" }
    return ([swift] + choices + stamps).joined(separator: " ")
  }()

  /// Nil when the dump must not be kept, or there is nowhere to keep it.
  private let file: String?

  init(manifest: String, outline: PackageOutline, in index: FileIndex) throws {
    guard let toolchain = Self.toolchain else { throw Self.noToolchain }
    let folder = Path.parent(of: manifest)
    let names = try index.entries(of: folder).map(\.name).filter(isPackageManifest)
    let manifests = names.map { Path.join(folder, $0) }
    let versionFiles = [".swift-version", Path.join(folder, ".swift-version")]
    let keyFiles = manifests + versionFiles.filter(index.hasFile)
    let contents = try keyFiles.flatMap(index.bytes)
    // What a manifest reads from the disk cannot be part of a key.
    let diskAccess = ["FileManager", "contentsOfFile", "(contentsOf: URL"]
    let readsDisk = diskAccess.contains(where: contents.mentions)
    // If it reads the environment, any of its strings may be the name of a variable.
    let readsEnvironment = ["nvironment", "getenv"].contains(where: contents.mentions)
    let variables = readsEnvironment ? outline.literals.map(\.text).unique() : []
    let passedOn = variables.filter { !DumpCommand.withheldVariables.contains($0) }
    let settings = passedOn.compactMap { name in
      Host.variable(name).map { name + "=" + $0 }
    }
    let key = ([toolchain, folder] + settings).joined(separator: "\0")
    let defaultCache = Host.variable("HOME").map { Path.join($0, ".cache") }
    let cache = Host.variable("XDG_CACHE_HOME") ?? defaultCache
    let name = "\(contents.fingerprint)-\(key.utf8.fingerprint).json"
    file = readsDisk ? nil : cache.map { "\($0)/lintel/dumps-1/\(name)" }
  }

  /// The dump, unless it has not been kept or has been damaged.
  func load() -> DumpedPackage? {
    guard let file else { return nil }
    let bytes = try? Files.read(file, limit: Limits.generatedBytes)
    return bytes.flatMap { try? JSON.decode(DumpedPackage.self, from: $0) }
  }

  /// Keeps the dump if it can. Where the cache cannot be written, the next run only takes longer.
  @discardableResult
  func store(_ json: String) -> Bool {
    guard let file else { return false }
    let temporary = "\(file).\(UInt64.random(in: 0...(.max)))"
    do {
      try Files.createFolders(Path.parent(of: file))
      // Without its indentation, a dump is a third of the size.
      try Files.create(temporary, bytes: Array(json.lines.map(\.trimmed).text.utf8))
      try Files.move(temporary, to: file)
      return true
    } catch {
      return false
    }
  }
}
