import LintelDeclarations
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

// What keeps the files from compiling in a module of their own.
extension ExtractedFiles {
  private static let entryPointAttributes: [Name] = ["main", "UIApplicationMain", "NSApplicationMain"]

  /// What is in the way, whichever module the files go to.
  package func obstacles() throws -> [Failure] {
    try obstaclesOfNeeds + entryPoints + exports + RunTimeCheck(self).obstacles()
  }

  /// One obstacle for each file that would stay behind and is needed.
  var obstaclesOfNeeds: [Failure] {
    let unmet = unmetNeeds
    guard !unmet.isEmpty else { return [] }
    var whole = self
    whole.addNeeds()
    let added = whole.files.filter { !copies.contains($0) }
    let staying = index.files(of: unmet[0].user.unit).count { !copies.contains($0) }
    let isPossible = whole.entryPoints.isEmpty && added.count < staying
    let takingAlong = "add --with-needs to take \(added.count.counting("more file")) along"

    let byHome = Dictionary(grouping: unmet) { program.reference(to: $0.declaration).file.path }
    return byHome.sorted(on: \.key).map { path, needs in
      let home = program.reference(to: needs[0].declaration).file.scope.module
      let names = names(of: needs.map(\.declaration))
      let them = names.count == 1 ? "it" : "them"
      let isOtherFolder = home.isFolder && !copies.contains { $0.scope.module === home }
      let advice = isOtherFolder ? "Extract \(home.name) first" : "Pass \(them) in from \(home.host.name)"
      let otherwise = isPossible ? takingAlong : "move \(them) to a module that both can import"
      return Failure(
        "this file uses \(names.listed()), which would stay behind in \(path)",
        remedy: "\(advice), or \(otherwise).",
        at: location(of: needs[0]))
    }
  }

  /// No library can hold one.
  var entryPoints: [Failure] { files.compactMap(entryPoint) }

  /// The `@_exported` imports that the host would lose, unless it re-exports the new module.
  var exports: [Failure] {
    files.flatMap { file in
      file.imports.filter(\.written.isExported).map { export in
        Failure(
          "this file re-exports \(export.written.module) for all of \(file.module.name) and its users",
          remedy: "Put the @_exported import in a file that stays.",
          at: file.location(of: export))
      }
    }
  }

  private func entryPoint(in file: OutlinedFile) -> Failure? {
    let marked = file.topLevelSymbols.first { symbol in
      file.syntax.attributes(of: symbol.syntax).contains(where: Self.entryPointAttributes.contains)
    }
    guard marked != nil || Path.name(of: file.path) == "main.swift" else { return nil }
    let reason = reasons[file.path].map { need in
      let name = index.describe(program.reference(to: need.declaration))
      return
        "It comes along because \(location(of: need)) uses \(name). Take that use out, or give \(name) a file of its own."
    }
    return Failure(
      "this file starts \(file.module.name), so it cannot go to a library",
      remedy: reason ?? "Move it out of what you extract.",
      at: marked.map { program.graph.location(of: program.id(of: $0)) } ?? Location(file.path))
  }

  /// A type stands for its members.
  private func names(of declarations: [DeclarationID]) -> [String] {
    let all = Set(declarations)
    let outer = declarations.unique().filter { program.declarations.owner(of: $0).map(all.contains) != true }
    return outer.map { index.describe(program.reference(to: $0)) }.unique()
  }
}
