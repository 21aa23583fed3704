import LintelSources

/// What `lintel unused --fix` does to one file. The ranges are offsets, and do not overlap.
package struct SourceChange: Sendable {
  package struct Replacement: Sendable {
    package let range: Range<Int>
    package let text: String
  }

  /// The file, once for each target that compiles it.
  package let copies: [SourceFile]
  /// Whole declarations, which go with their comments.
  package var deletions: [Range<Int>] = []
  package var replacements: [Replacement] = []

  package var path: String { copies[0].path }
}
