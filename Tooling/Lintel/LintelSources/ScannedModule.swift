import LintelManifest
import LintelSupport
import LintelSyntax

/// An import, with the module of this repository that it means.
package struct ResolvedImport: Sendable {
  package let name: String
  /// Nil for a module from outside the repository.
  package let target: Module?
  package let part: Part
  package let location: Location
  package let isTestable: Bool
  package let isExported: Bool
}

/// A Swift file with all of its facts.
package struct ParsedFile: Sendable {
  package let path: String
  package let part: Part
  package let facts: FileFacts
}

/// What stays known of a module once its files have been read.
package struct ScannedModule: Sendable {
  package let module: Module
  /// Those of its sources and its tests, in order of file and line.
  package private(set) var imports: [ResolvedImport] = []
  package private(set) var sourceFileCount: Int = 0
  package private(set) var testFileCount: Int = 0
  /// Whether it has Swift sources. A C module uses others through `#include`, which is not read.
  package private(set) var hasSwift: Bool = false
  /// Where its linked files lead, from the root.
  package private(set) var linkedPaths: Set<String> = []

  /// Reads each file once.
  ///
  /// - Parameter parsing: Whether to read the facts of its Swift sources too. They are handed back and not kept, so
  ///   that memory follows the largest module and not the repository.
  package static func scan(
    _ module: Module, files: [SourceFile], in repository: Repository, parsing: Bool
  ) throws -> (module: ScannedModule, parsed: [ParsedFile]) {
    let (root, manifest) = (repository.root, repository.manifest)
    // The headers that come with a binary are its maker's business.
    let files = (module.type == .binary ? [] : files).sorted { $0.path.utf8.lexicographicallyPrecedes($1.path.utf8) }
    let contents = try files.parallelMap(minimum: 64) { file -> (imports: [Import], facts: FileFacts?) in
      let source = try SourceText(reading: file.path, in: root)
      guard parsing, file.language == .swift, !file.part.isTest else { return (file.language.imports(of: source), nil) }
      let facts = FileFacts(source)
      return (facts.imports, facts)
    }
    var scanned = ScannedModule(module: module)
    var parsed: [ParsedFile] = []
    for (file, content) in zip(files, contents) {
      if file.part.isTest { scanned.testFileCount += 1 } else { scanned.sourceFileCount += 1 }
      if file.language == .swift, !file.part.isTestFolder { scanned.hasSwift = true }
      if file.isLinked, let real = Files.realPath(Path.join(root, file.path)), let path = Path.relative(real, to: root)
      {
        scanned.linkedPaths.insert(path)
      }
      if let facts = content.facts { parsed.append(ParsedFile(path: file.path, part: file.part, facts: facts)) }
      for found in content.imports {
        let target = manifest.module(
          importedAs: found.isHeader ? Module.importName(for: found.module) : found.module, by: module)
        // `#import <sys/types.h>` names a folder of headers. Frameworks are capitalized.
        if found.isHeader, target == nil, found.module.first?.isLowercase == true { continue }
        scanned.imports.append(
          ResolvedImport(
            name: found.module, target: target, part: file.part,
            location: Location(file.path, line: found.position.line, column: found.position.column),
            isTestable: found.isTestable, isExported: found.isExported))
      }
    }
    return (scanned, parsed)
  }
}

extension Repository {
  /// The imports of every module, by module id.
  package func scanImports() throws -> [ScannedModule] {
    let tree = try SourceTree(self)
    return try manifest.modules.parallelMap {
      try ScannedModule.scan($0, files: tree.files[$0.id], in: self, parsing: false).module
    }
  }
}
