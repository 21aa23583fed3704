import LintelSources
import LintelSupport
import LintelSyntax

struct ImportsCommand: Command {
  let usage: Usage = Usage(
    name: "imports",
    operands: ["[PATH...]"],
    summary: "Print file, line and module of each import, separated by tabs.",
    details:
      "It needs no modules.yaml. Paths start from --root, or else from the current folder, which is also the default.")

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let base = try context.locator.startingFolder()
    let paths = arguments.operands.isEmpty ? [""] : arguments.operands
    let files = try paths.flatMap { try sourceFiles(at: $0, in: base) }
    let listings = try files.parallelMap { try listing(of: $0, in: base) }
    try context.console.print(listings.joined())
    return .success
  }

  /// The source files in a folder, or the path itself if it is not a folder.
  private func sourceFiles(at path: String, in base: String) throws -> [String] {
    let absolute = Files.realPath(Path.join(base, path))
    guard let absolute, Files.kind(at: absolute) == .folder else { return [path] }
    let tree = try SourceTree(root: absolute)
    let files = tree.unowned + tree.packageManifests
    return files.sorted().map { Path.join(path, $0) }
  }

  private func listing(of path: String, in base: String) throws -> String {
    let language = Language(fileName: path) ?? .swift
    let imports = language.imports(of: try SourceText(reading: path, in: base))
    let rows = imports.map {
      "\(path.printable)\t\($0.position.line)\t\($0.module.printable)"
    }
    return rows.text
  }
}
