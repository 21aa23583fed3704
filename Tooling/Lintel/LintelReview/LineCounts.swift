import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// How many lines the source files of a repository have. Tests are left out.
package struct LineCounts: Sendable {
  /// By module id.
  package let byModule: [Int]
  /// By module id, each file's path and its count.
  private let files: [[(path: String, lines: Int)]]

  /// - Parameter known: Counts that need not be made again, by path.
  package init(of tree: SourceTree, known: [String: Int] = [:]) throws {
    let root = tree.index.root
    files = try tree.files.parallelMap { files in
      try files.filter { !$0.part.isTest && $0.part.module.type != .binary }.map { file in
        (file.path, try known[file.path] ?? SourceText(reading: file.path, in: root).lineCount)
      }
    }
    byModule = files.map { $0.reduce(0) { $0 + $1.lines } }
  }

  var byPath: [String: Int] { Dictionary(files.joined().lazy.map { ($0.path, $0.lines) }) { first, _ in first } }
}
