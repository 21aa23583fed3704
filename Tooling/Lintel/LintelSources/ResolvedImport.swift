import LintelManifest
import LintelSupport
import LintelSyntax

/// An import, with the module of this repository that it means.
package final class ResolvedImport: Sendable {
  private let file: SourceFile
  private let written: Import
  /// Nil for a module from outside the repository.
  package let target: Module?

  init(_ written: Import, in file: SourceFile, target: Module?) {
    self.written = written
    self.file = file
    self.target = target
  }

  package var name: String { written.module }
  package var scope: SourceScope { file.scope }
  package var isTestable: Bool { written.isTestable }
  package var isExported: Bool { written.isExported }

  package var location: Location {
    let position = written.position
    return Location(file.path, line: position.line, column: position.column)
  }

  /// Whether the policy cannot tell the two apart: the same module, imported the same way, in the same scope.
  func isAlike(_ other: ResolvedImport) -> Bool {
    guard target === other.target,
      file.scope.layer === other.file.scope.layer,
      file.scope.isTestFolder == other.file.scope.isTestFolder,
      isTestable == other.isTestable,
      isExported == other.isExported
    else { return false }
    return target != nil || name == other.name
  }
}
