import LintelFiles
import LintelManifest
import LintelSupport

/// Keeps the dump of a manifest in the user's cache folder, under a key of all that the dump depends on.
struct DumpCache {
  static let noToolchain: Failure = Failure(
    "swift is not on the PATH, and only it can read a Package.swift", remedy: "Install a Swift toolchain.")

  /// Tells toolchains apart without running one, which would take longer than a whole check.
  private static let toolchain: String? = {
    let folders = Host.variable("PATH")?.split(separator: ":") ?? []
    guard let swift = folders.lazy.compactMap({ Files.realPath(Path.join(String($0), "swift")) }).first else {
      return nil
    }
    // On a Mac, and with swiftly, that program only forwards to the toolchain that these choose.
    let choices = ["DEVELOPER_DIR", "TOOLCHAINS"].map { Host.variable($0) ?? "" }
    let developer = Host.variable("DEVELOPER_DIR") ?? "/var/db/xcode_select_link"
    let settings = [developer + "/../version.plist", Path.join(Host.variable("SWIFTLY_HOME_DIR") ?? "", "config.json")]
    return ([swift] + choices + ([swift] + settings).map { FileStamp(of: $0)?.description ?? "" }).joined(
      separator: " ")
  }()

  /// Nil when the dump must not be kept, or there is nowhere to keep it.
  private let file: String?

  init(manifest: String, outline: PackageOutline, in index: FileIndex) throws {
    guard let toolchain = Self.toolchain else { throw Self.noToolchain }
    let folder = Path.parent(of: manifest)
    let names = try index.entries(of: folder).map(\.name).filter(isPackageManifest)
    let pinned = [".swift-version", Path.join(folder, ".swift-version")].filter { index.kind(at: $0) == .file }
    let contents = try (names.map { Path.join(folder, $0) } + pinned).flatMap(index.bytes)
    let mentions = contents.mentions
    // What a manifest reads from the disk cannot be part of a key.
    let readsDisk = mentions("FileManager") || mentions("contentsOfFile") || mentions("(contentsOf: URL")
    let variables = mentions("nvironment") || mentions("getenv") ? outline.literals.map(\.text).unique() : []
    let settings = variables.filter { $0 != "LINTEL_ONLY" }.compactMap { name in
      Host.variable(name).map { name + "=" + $0 }
    }
    let key = ([toolchain, folder] + settings).joined(separator: "\0")
    let home = Host.variable("XDG_CACHE_HOME") ?? Host.variable("HOME").map { Path.join($0, ".cache") }
    file = readsDisk ? nil : home.map { "\($0)/lintel/dumps-1/\(contents.fingerprint)-\(key.utf8.fingerprint).json" }
  }

  /// The dump, unless it has not been kept or has been damaged.
  func load() -> Node? {
    guard let file, let text = try? TextFile(reading: file, in: "", limit: Limits.generatedBytes).text,
      let document = try? Node.parse(text, file: file), document["targets"] != nil
    else { return nil }
    return document
  }

  /// Keeps the dump if it can. Where the cache cannot be written, the next run only takes longer.
  @discardableResult
  func store(_ json: String) -> Bool {
    guard let file else { return false }
    let spare = "\(file).\(UInt64.random(in: 0...(.max)))"
    do {
      try Files.createFolders(Path.parent(of: file))
      // Without its indentation, a dump is a third of the size.
      try Files.create(spare, bytes: Array(json.lines.map(\.trimmed).text.utf8))
      try Files.move(spare, to: file)
      return true
    } catch {
      return false
    }
  }
}
