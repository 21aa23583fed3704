import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

struct UsesCommand: Command {
  let usage: Usage = Usage(
    name: "uses",
    operands: ["[A]", "[B]"],
    summary: "Print file, line, module and name of each use of another module's declaration, separated by tabs.",
    details: "A narrows it to that module's sources, and B to the declarations that an import of that module shows.")

  func run(_ arguments: Arguments, context: CommandContext) throws -> ExitStatus {
    let repository = try context.loader.repository()
    let named = try arguments.operands.map(repository.manifest.requireModule)
    let modules = named.isEmpty ? repository.manifest.modules : [named[0]]
    let units = modules.map { CompilationUnit($0) }
    var index = try SymbolIndex(repository)
    try index.load(units)
    let wanted = named.dropFirst().first.map(index.modules(shownBy:))
    let files = units.flatMap(index.files).sorted(on: \.path)
    let listings = try files.parallelMap { [index] file in
      let uses = try index.uses(in: file).filter { use in
        wanted?.contains(use.module) ?? true
      }
      let rows = uses.map { use in
        let fields = [file.path, String(use.line), use.module.name, use.name]
        return fields.map(\.printable).joined(separator: "\t")
      }
      return rows.unique().text
    }
    try context.console.print(listings.joined())
    return .success
  }
}
