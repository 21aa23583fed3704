import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

struct UsesCommand: Command {
  let usage: Usage = Usage(
    name: "uses", operands: ["[A]", "[B]"],
    summary: "Print file, line, module and name of each use of another module's declaration, separated by tabs.",
    details: "A narrows it to that module's sources, and B to the declarations that an import of that module shows.")

  func run(_ call: Invocation) throws -> ExitStatus {
    let repository = try call.repository()
    let named = try call.operands.map(repository.manifest.requireModule)
    let units = (named.isEmpty ? repository.manifest.modules : [named[0]]).map { CompilationUnit($0) }
    var index = try SymbolIndex(repository)
    try index.load(units)
    let wanted = named.dropFirst().first.map(index.modules(shownBy:))
    let listings = try units.flatMap(index.files).sorted(on: \.path).parallelMap { [index] file in
      let uses = try index.uses(in: file).filter { wanted?.contains($0.module) ?? true }
      let rows = uses.map { [file.path, String($0.line), $0.module.name, $0.name].map(\.printable) }
      return rows.map { $0.joined(separator: "\t") }.unique().text
    }
    try call.console.print(listings.joined())
    return .success
  }
}
