import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The tests that have a file's name at the end of a string. A test can open any file by its own `#filePath`.
struct QuotedFileNames {
  private var scopesByName: [String: [SourceScope]] = [:]

  init(_ names: Set<String>, inTestsOf tree: SourceTree) throws {
    guard !names.isEmpty else { return }
    let tests = tree.files.joined().filter(\.scope.isTest)
    let index = tree.index
    let found = try tests.parallelMap { file in
      Self.lastNames(inStringsOf: try index.bytes(of: file.path)).filter(names.contains)
    }
    for (file, quoted) in zip(tests, found) {
      for name in quoted { scopesByName[name, default: []].append(file.scope) }
    }
  }

  func scopes(quoting name: String) -> [SourceScope] { scopesByName[name, default: []] }

  /// What stands between each quote and the slash or the quote before it.
  private static func lastNames(inStringsOf bytes: [UInt8]) -> [String] {
    bytes.split(separator: UInt8(ascii: "\"")).compactMap { piece in
      guard !piece.contains(UInt8(ascii: "\n")) else { return nil }
      let name = piece.split(separator: UInt8(ascii: "/")).last
      return name.map { String(decoding: $0, as: UTF8.self) }
    }
  }
}
