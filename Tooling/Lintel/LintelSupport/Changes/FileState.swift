/// What is at a path, in enough detail to tell later whether it has changed. It is valid within one run only.
enum FileState: Hashable, Sendable {
  case absent
  case file(size: Int, hash: Int)
  /// A folder, with the hash of the names in it.
  case folder(hash: Int)
  /// A link, a device, or a file that cannot be read.
  case other

  init(bytes: [UInt8]) {
    var hasher = Hasher()
    bytes.withUnsafeBytes { hasher.combine(bytes: $0) }
    self = .file(size: bytes.count, hash: hasher.finalize())
  }

  init(entries: [Files.Entry]) {
    self = .folder(hash: Set(entries.map(\.name)).hashValue)
  }

  /// The state of a path and of all that is below it, by the path from there. Links are not followed.
  static func tree(at top: String) throws -> [String: FileState] {
    var states: [String: FileState] = [:]
    var pending = [""]
    while let inner = pending.popLast() {
      let path = Path.join(top, inner)
      switch Files.kind(at: path, followingLinks: false) {
      case nil:
        states[inner] = .absent
      case .file:
        let bytes = try? Files.read(path, limit: .max)
        states[inner] = bytes.map(FileState.init(bytes:)) ?? .other
      case .folder:
        let entries = try Files.entries(of: path)
        states[inner] = FileState(entries: entries)
        pending += entries.map { Path.join(inner, $0.name) }
      case .link, .other:
        states[inner] = .other
      }
    }
    return states
  }
}

extension Failure {
  static func changedMeanwhile(_ path: String) -> Failure {
    Failure(
      "\(path) changed while lintel was running, so lintel changed nothing",
      remedy: "Run the command again.")
  }
}
