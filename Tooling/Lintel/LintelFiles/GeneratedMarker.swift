import LintelSupport

/// The words near the top of a file by which `lintel` knows that it wrote the file.
///
/// It replaces and deletes no file that lacks them.
package enum GeneratedMarker {
  package static let sync: String = "Written by `lintel sync`"
  package static let bazelExport: String = "# Written by `lintel export bazel`"

  /// Whether `lintel sync` or `lintel export` wrote a file with this content.
  package static func isInHeader(of bytes: [UInt8]) -> Bool {
    header(of: bytes).contains(sync) || isBazelExport(bytes)
  }

  /// Whether `lintel export bazel` wrote a file with this content. The marker may be below a merge conflict's first line.
  package static func isBazelExport(_ bytes: [UInt8]) -> Bool {
    header(of: bytes).lines.contains { $0.trimmed.hasPrefix(bazelExport) }
  }

  /// Whether a generator wrote the Swift file at this path.
  package static func isGeneratedSwift(
    _ path: String,
    in root: String
  ) throws -> Bool {
    guard path.hasSuffix(".generated.swift") else { return false }
    let absolutePath = Path.join(root, path)
    let bytes = try Files.read(absolutePath, shownAs: path, limit: Limits.generatedBytes)
    return isInHeader(of: bytes)
  }

  private static func header(of bytes: [UInt8]) -> String {
    String(decoding: bytes.prefix(200), as: UTF8.self)
  }
}
