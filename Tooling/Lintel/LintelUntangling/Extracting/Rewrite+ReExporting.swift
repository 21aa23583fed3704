import LintelManifest
import LintelSymbols

extension Rewrite {
  /// Makes the file import a new module with `@_exported`.
  package mutating func reExport(_ module: String, in file: OutlinedFile) {
    if !files.contains(where: { $0.file === file }) { files.append(FileRewrite(file: file)) }
    for position in files.indices where files[position].file.path == file.path {
      files[position].addedImports.removeAll { $0.importName == module }
      let export = FileRewrite.AddedImport(module: module, importName: module, prefix: "@_exported ")
      files[position].addedImports.append(export)
    }
  }

  package mutating func addDependency(on module: String, to user: Module) {
    let edit = ManifestEditor.Edit(module: user.name, target: module, isForTests: false, isAddition: true)
    if !dependencies.contains(edit) { dependencies.append(edit) }
  }
}
