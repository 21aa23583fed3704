import Foundation

/// A folder that is removed with the value.
public final class ScratchFolder: Sendable {
  public let path: String

  public init(files: [String: String] = [:]) throws {
    let name = "lintel-test-\(UUID().uuidString)"
    let folder = FileManager.default.temporaryDirectory.appending(path: name)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    path = folder.resolvingSymlinksInPath().path
    for (name, text) in files { try write(name, text) }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  public subscript(name: String) -> String { path + "/" + name }

  public func write(_ name: String, _ text: String) throws {
    try write(name, bytes: Array(text.utf8))
  }

  public func write(_ name: String, bytes: [UInt8]) throws {
    try makeFolder((name as NSString).deletingLastPathComponent)
    try Data(bytes).write(to: URL(filePath: self[name]))
  }

  public func append(_ text: String, to name: String) throws {
    try write(name, bytes: bytes(name) + text.utf8)
  }

  public func bytes(_ name: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(filePath: self[name])))
  }

  public func read(_ name: String) throws -> String {
    String(decoding: try bytes(name), as: UTF8.self)
  }

  public func has(_ name: String) -> Bool {
    FileManager.default.fileExists(atPath: self[name])
  }

  /// Its permissions, such as `0o600`.
  public func mode(of name: String) throws -> Int? {
    let attributes = try FileManager.default.attributesOfItem(atPath: self[name])
    return attributes[.posixPermissions] as? Int
  }

  public func remove(_ name: String) throws {
    try FileManager.default.removeItem(atPath: self[name])
  }

  public func makeFolder(_ name: String) throws {
    try FileManager.default.createDirectory(atPath: self[name], withIntermediateDirectories: true)
  }

  public func link(_ name: String, to destination: String) throws {
    try FileManager.default.createSymbolicLink(atPath: self[name], withDestinationPath: destination)
  }

  /// Every path outside `.git`, with its bytes, or with none for a folder.
  public func snapshot() throws -> [String: [UInt8]] {
    let names = try FileManager.default.subpathsOfDirectory(atPath: path).filter {
      $0 != ".git" && !$0.hasPrefix(".git/")
    }
    let entries = names.map { ($0, (try? bytes($0)) ?? []) }
    return Dictionary(uniqueKeysWithValues: entries)
  }

  /// Runs git here, apart from the user's own settings, and throws if it fails.
  @discardableResult
  public func git(_ arguments: String...) throws -> String {
    let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    let command = ["git", "-C", path] + identity + arguments
    return try Program.run(command).checked().output
  }

  public func commitAll() throws {
    if !has(".git") { try git("init", "--quiet", "--initial-branch=main") }
    try git("add", "--all")
    try git("commit", "--quiet", "--allow-empty", "--message", "Save")
  }
}
