import LintelManifest
import LintelSupport
import LintelSyntax

/// An import, with the module of this repository that it means.
package final class ResolvedImport: Sendable {
  private let file: SourceFile
  private let written: Import
  /// Nil for a module from outside the repository.
  package let target: Module?

  fileprivate init(_ written: Import, in file: SourceFile, target: Module?) {
    self.written = written
    self.file = file
    self.target = target
  }

  package var name: String { written.module }
  package var scope: SourceScope { file.scope }
  package var isTestable: Bool { written.isTestable }
  package var isExported: Bool { written.isExported }
  package var location: Location { Location(file.path, line: written.position.line, column: written.position.column) }

  /// Whether the policy cannot tell the two apart: the same module, imported the same way, in the same part.
  fileprivate func isAlike(_ other: ResolvedImport) -> Bool {
    target === other.target && file.scope.layer === other.file.scope.layer
      && file.scope.isTestFolder == other.file.scope.isTestFolder && isTestable == other.isTestable
      && isExported == other.isExported
      && (target != nil || name == other.name)
  }
}

/// A Swift file with all of its facts.
package struct ParsedFile: Sendable {
  package let path: String
  package let scope: SourceScope
  package let facts: FileFacts
  /// For each import, the module of this repository that it means.
  package let targets: [Module?]

  package init(_ file: SourceFile, facts: FileFacts, targets: [Module?]) {
    path = file.path
    scope = file.scope
    self.facts = facts
    self.targets = targets
  }
}

/// What stays known of a module once its files have been read.
package struct ScannedModule: Sendable {
  package let module: Module
  /// The imports of its sources and its tests. Those of one group are alike, so the first answers for them all.
  package private(set) var importGroups: [[ResolvedImport]] = []
  package private(set) var sourceFileCount: Int = 0
  package private(set) var testFileCount: Int = 0
  /// Whether it has Swift sources. A C module uses others through `#include`, which is not read.
  package private(set) var hasSwift: Bool = false

  /// The first import of each group, in order of file and line.
  package var distinctImports: [ResolvedImport] { importGroups.map { $0[0] } }

  /// Reads each file once.
  ///
  /// - Parameter parsing: Whether to read the facts of its Swift sources too. They are handed back and not kept, so
  ///   that memory follows the largest module and not the repository.
  package static func scan(
    _ module: Module, files: [SourceFile], in repository: Repository, parsing: Bool,
    renamed: RenamedModules = RenamedModules()
  ) throws -> (module: ScannedModule, parsed: [ParsedFile]) {
    let root = repository.root
    let manifest = repository.manifest
    // The headers that come with a binary are its maker's business.
    let files = (module.type == .binary ? [] : files).sorted { $0.path < $1.path }
    let contents = try files.parallelMap(minimum: 64) { file -> (imports: [Import], facts: FileFacts?) in
      let needsFacts = parsing && file.language == .swift && !file.scope.isTest
      if !needsFacts, let known = repository.knownImports[file.path] { return (known, nil) }
      let source = try SourceText(reading: file.path, in: root)
      guard needsFacts else { return (file.language.imports(of: source), nil) }
      let facts = FileFacts(source)
      return (facts.imports, facts)
    }
    var scanned = ScannedModule(module: module)
    var parsed: [ParsedFile] = []
    for (file, content) in zip(files, contents) {
      if file.scope.isTest { scanned.testFileCount += 1 } else { scanned.sourceFileCount += 1 }
      if file.language == .swift, !file.scope.isTestFolder { scanned.hasSwift = true }
      let targets = content.imports.map { renamed.target(of: $0, by: module, in: manifest) }
      if let facts = content.facts { parsed.append(ParsedFile(file, facts: facts, targets: targets)) }
      for (found, target) in zip(content.imports, targets) {
        // `#import <sys/types.h>` names a folder of headers. Frameworks are capitalized.
        if found.isHeader, target == nil, found.module.first?.isLowercase == true { continue }
        let resolved = ResolvedImport(found, in: file, target: target)
        if let group = scanned.importGroups.firstIndex(where: { $0[0].isAlike(resolved) }) {
          scanned.importGroups[group].append(resolved)
        } else {
          scanned.importGroups.append([resolved])
        }
      }
    }
    return (scanned, parsed)
  }
}

extension RenamedModules {
  /// The module of this repository that an import means, under its own name or another.
  package func target(of found: Import, by importer: Module, in manifest: Manifest) -> Module? {
    let name = found.isHeader ? Module.importName(for: found.module) : found.module
    return manifest.module(importedAs: name, by: importer) ?? module(importedAs: name, by: importer, in: manifest)
  }
}

extension Repository {
  /// The imports of every module, by module id.
  package func scanImports(in tree: SourceTree? = nil) throws -> [ScannedModule] {
    let tree = try tree ?? SourceTree(self)
    return try manifest.modules.parallelMap {
      try ScannedModule.scan($0, files: tree.files[$0.id], in: self, parsing: false, renamed: tree.renamed).module
    }
  }
}
