import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// What the operands of `lintel extract` stand for: folder modules, folders and files of one target.
package struct ExtractionSelection {
  /// The target that they leave. Other targets may compile some of the files too.
  package let host: Module
  /// In order.
  package let paths: [String]
  /// The folders that the operands name, directly or through a folder module.
  package let folders: [String]
  /// The folder module that holds all of the files, if there is one.
  package let folderModule: Module?
  /// What the module is called unless the user says otherwise. Nil if there are several operands.
  package let defaultName: String?

  package init(_ operands: [String], in index: SymbolIndex) throws {
    let sources = index.tree.files.joined().filter { $0.language == .swift && !$0.scope.isTest }
    let parts = try operands.unique().map { try Part($0, among: sources, in: index) }
    let files = parts.flatMap(\.files)
    paths = files.map(\.path).unique().sorted()
    folders = parts.compactMap(\.folder)
    host = try Self.host(of: files, pathCount: paths.count)
    let owners = files.filter { [host] in $0.scope.module.host === host }.map(\.scope.module).unique()
    folderModule = owners.count == 1 && owners[0].isFolder ? owners[0] : nil
    defaultName = parts.count == 1 ? parts[0].name : nil
  }

  /// The target that compiles all of the files. If several do, it is the one that has a folder module for them.
  private static func host(of files: [SourceFile], pathCount: Int) throws -> Module {
    let ordered = files.filter(\.scope.module.isFolder) + files
    let hosts = ordered.map(\.scope.module.host).unique()
    let whole = hosts.first { host in
      Set(files.filter { $0.scope.module.host === host }.map(\.path)).count == pathCount
    }
    if let whole { return whole }
    throw Failure(
      "the files are in more than one target: \(hosts.map(\.name).abridged())",
      remedy: "Extract those of one target, and then add the others with 'lintel move'.")
  }

  /// One operand.
  private struct Part {
    let files: [SourceFile]
    let folder: String?
    let name: String

    init(_ operand: String, among sources: [SourceFile], in index: SymbolIndex) throws {
      let module = index.manifest.module(named: operand)
      if let module, module.isFolder {
        files = sources.filter { $0.scope.module === module }
        folder = module.path
        name = Self.moduleName(from: Path.name(of: module.name))
      } else {
        let path = Path.normalized(Path.relative(operand, to: index.repository.root) ?? operand) ?? operand
        let kind = index.tree.index.kind(at: path)
        try Self.requireExtractable(operand, module: module, exists: kind != nil, in: index.manifest)
        files = sources.filter { Path.isInside($0.path, path) }
        folder = kind == .folder ? path : nil
        name = Self.moduleName(from: kind == .folder ? Path.name(of: path) : Path.stem(of: path))
      }
      guard files.isEmpty else { return }
      throw Failure(
        "\(operand) has no Swift file that an app or a library compiles",
        remedy: "Name a folder or a file of a target. 'lintel files' lists them with their modules.")
    }

    private static func requireExtractable(
      _ operand: String, module: Module?, exists: Bool, in manifest: Manifest
    ) throws {
      if let module {
        throw Failure(
          "\(module.name) is a module of its own already",
          remedy: "Name a folder or some files in it, such as \(Path.join(module.path, "FOLDER")).")
      }
      guard !exists else { return }
      let folders = manifest.modules.filter(\.isFolder).map(\.name)
      guard operand.contains("/") || operand.hasSuffix(".swift") || folders.isEmpty else {
        throw Failure.unknown("folder module", operand, among: Set(folders))
      }
      throw Failure("there is no \(operand)", remedy: "Give the path from the root of the repository.")
    }

    /// `Card Details` and `Card+Details` both give `CardDetails`.
    private static func moduleName(from text: String) -> String {
      text.split { !$0.isLetter && !$0.isNumber }.map { String($0).capitalizedFirst }.joined()
    }
  }
}
