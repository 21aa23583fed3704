import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Why one declaration is alive, or that it is not.
package struct UseChain: Sendable {
  package struct Step: Sendable {
    /// It is empty for the top-level code of a file.
    package let symbol: String
    package let location: Location
  }

  /// Nil if no root reaches the declaration.
  package let root: Root?
  /// From the root to the declaration. For a dead declaration, only itself.
  package let steps: [Step]
}

extension UnusedCode {
  /// The shortest chain from a root to each declaration with this name, such as `mask`, `Card.mask` or `Kit.Card`.
  package func chains(to name: String) throws -> [UseChain] {
    let lastPart = name.split(separator: ".").last.map(String.init) ?? name
    let named = graph.declarations(named: Name(lastPart)).filter { id in
      guard graph.kind(of: id) != .extension, uses.twins.isFirstCopy[graph.file(of: id)] else { return false }
      let module = program.file(of: id).scope.module
      return ".\(module.name).\(graph.qualifiedName(of: id))".hasSuffix("." + name)
    }
    guard !named.isEmpty else {
      throw Failure(
        "no declaration is named '\(name)'",
        remedy: "Write its name without labels, and with its types if you like: Card.mask.")
    }
    return named.sorted().map { id in
      guard liveness.contains(id) else { return UseChain(root: nil, steps: [step(for: id)]) }
      let (root, ids) = liveness.chain(to: id)
      return UseChain(root: root, steps: ids.map(step))
    }
  }

  private func step(for id: DeclarationID) -> UseChain.Step {
    let position = graph.tree(of: id).source.positions(of: [Int(graph[id].nameStart)])[0]
    let location = Location(program.file(of: id).path, line: position.line, column: position.column)
    return UseChain.Step(symbol: graph.qualifiedName(of: id), location: location)
  }
}
