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

  /// What the policy can tell about an import: the module, how it is imported, and in which scope.
  struct Traits: Equatable {
    let target: Int?
    let layer: ObjectIdentifier?
    let isInTestFolder: Bool
    let isTestable: Bool
    let isExported: Bool
    /// The name of a module from outside the repository, or of one of a binary's frameworks.
    let outsideName: String?
  }

  var traits: Traits {
    Traits(
      target: target?.id,
      layer: file.scope.layer.map(ObjectIdentifier.init),
      isInTestFolder: file.scope.isTestFolder,
      isTestable: isTestable,
      isExported: isExported,
      outsideName: target == nil || target?.type == .binary ? name : nil)
  }
}
