import LintelGraph
import LintelManifest
import LintelSymbols
import LintelSyntax

/// The changes to source files and dependency lists that carry out a move or a cut. It holds no text.
package struct Rewrite: Sendable {
  /// In order of path.
  package internal(set) var files: [FileRewrite]
  package internal(set) var dependencies: [ManifestEditor.Edit]
  /// The dependencies that were meant to go and have to stay, because an import is reached through them.
  package let keptDependencies: [SafeEdits.Refusal]
  /// The imports that were meant to go and have to stay, each with the reason.
  package let keptImports: [ImportVerdict]
  /// The declarations that get a wider access level.
  package internal(set) var widened: [WidenedDeclaration] = []

  /// A file that several targets compile is here once.
  package var distinctFiles: [FileRewrite] {
    var paths: Set<String> = []
    return files.filter { paths.insert($0.file.path).inserted }
  }

  /// Whether it changes more of the code than imports and the names of modules.
  var widensAccess: Bool { files.contains { !$0.accessEdits.isEmpty } }
}

/// What changes in one file.
package struct FileRewrite: Sendable {
  package struct AddedImport: Sendable {
    /// The module's name in modules.yaml.
    package let module: String
    package let importName: String
    /// The module whose import it replaces. The new import gets the old one's attributes and its `#if` branch.
    package var replacing: Module?
    /// What is written before `import` when it replaces no import.
    package var prefix: String = ""
  }

  package let file: OutlinedFile
  /// Where it goes, if it moves.
  package var newPath: String?
  package var addedImports: [AddedImport] = []
  /// Modules from outside the repository that it has to import itself from now on.
  package var addedFrameworks: [String] = []
  /// Those of them that its old module imported only inside `#if`.
  package var optionalFrameworks: [String] = []
  package var removedImports: [FileImport] = []
  /// The offsets of each module name that qualifies a moved declaration.
  package var qualifiers: [Range<Int>] = []
  /// What those qualifiers become.
  package var newQualifier: String = ""
  /// The edits that widen access, and write what a type loses by that.
  package var accessEdits: [SourceEdit] = []

  package init(file: OutlinedFile) { self.file = file }

  var isEmpty: Bool {
    let changesImports = !addedImports.isEmpty || !removedImports.isEmpty
    return newPath == nil && !changesImports && qualifiers.isEmpty && accessEdits.isEmpty
  }

  /// The imports of modules of the repository that it keeps.
  var remainingImports: [FileImport] { file.imports.filter { $0.target != nil && !isRemoved($0) } }

  /// The modules from outside the repository that it imports afterwards.
  package var outsideImports: [String] {
    file.imports.filter { $0.target == nil && !isRemoved($0) }.map(\.written.module) + addedFrameworks
  }

  private func isRemoved(_ found: FileImport) -> Bool {
    removedImports.contains { $0.written.span == found.written.span }
  }
}
