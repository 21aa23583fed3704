import LintelSources
import LintelSupport
import LintelSyntax

struct ImportsCommand: Command {
  let usage: Usage = Usage(
    name: "imports", operands: ["[PATH...]"], summary: "Print file, line and module of each import, separated by tabs.",
    details:
      "It needs no modules.yaml. Paths start from --root, or else from the current folder, which is also the default.")

  func run(_ call: Invocation) throws -> ExitStatus {
    let base = try call.folder()
    let files = try (call.operands.isEmpty ? [""] : call.operands).flatMap { path -> [String] in
      guard let real = Files.realPath(Path.join(base, path)), Files.kind(at: real) == .folder else { return [path] }
      let tree = try SourceTree(root: real)
      return (tree.unowned + tree.packageManifests).sorted().map { Path.join(path, $0) }
    }
    let listings = try files.parallelMap { path in
      let imports = (Language(fileName: path) ?? .swift).imports(of: try SourceText(reading: path, in: base))
      return imports.map { "\(path.printable)\t\($0.position.line)\t\($0.module.printable)" }.text
    }
    try call.console.print(listings.joined())
    return .success
  }
}
