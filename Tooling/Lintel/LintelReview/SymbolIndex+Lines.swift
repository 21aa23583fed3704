import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

extension SymbolIndex {
  /// The lines of each module without its tests, indexed by module id. Files that have been parsed are not read again.
  package func lineCounts() throws -> [Int] {
    try tree.files.map { files in
      let sources = files.filter { !$0.scope.isTest && $0.scope.module.type != .binary }
      let counts = try sources.parallelMap(minimum: 64) { try source(of: $0).lineCount }
      return counts.reduce(0, +)
    }
  }

  private func source(of file: SourceFile) throws -> SourceText {
    let kept = self.file(at: file.path, of: file.scope.module)?.syntax.source
    return try kept ?? SourceText(reading: file.path, in: repository.root)
  }
}
