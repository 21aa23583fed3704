import LintelDeclarations
import LintelSources
import LintelSyntax

/// A use of a name, in a type or an expression.
struct NameOccurrence {
  /// An index into `ModuleCode.files`.
  let file: Int
  let navigator: SyntaxNavigator
  /// The index of its node.
  let index: Int

  var node: SyntaxNode { navigator.tree.nodes[index] }
  var name: Name { node.name }
  /// Whether it follows a dot.
  var isMember: Bool { node.kind.isMember }
  /// The node of the arguments that follow it.
  var call: Int? { navigator.call(of: index) }

  /// The name before the dot. Nil if there is no dot, or no plain name before it.
  var qualifier: NameOccurrence? {
    navigator.qualifier(of: index).map { NameOccurrence(file: file, navigator: navigator, index: $0) }
  }

  /// - Parameter message: Makes the message from the name that is used.
  func violation(_ message: (String) -> String) -> CodeViolation {
    let spelling = navigator.tree.spelling(at: node.offset)
    return CodeViolation(file: file, offset: node.offset, symbol: spelling, message: message(spelling))
  }
}

extension ModuleCode {
  /// Each use of one of the names, whatever it means.
  func occurrences(of names: NameSet) -> [NameOccurrence] {
    files.indices.flatMap { occurrences(of: names, inFile: $0) }
  }

  /// The uses of names that other modules declare.
  ///
  /// A use counts if one of `modules` qualifies it, or if it is unqualified and this module does not shadow the name.
  func uses(of names: NameSet, from modules: NameSet) -> [NameOccurrence] {
    unshadowedOccurrences(of: names, shadowedBy: { _ in true }).filter { use in
      !use.isMember || modules.contains(use.qualifier?.name ?? .absent)
    }
  }

  /// The uses of the names, without the unqualified ones that may mean a local or a declaration of this module.
  ///
  /// - Parameter canShadow: Whether a declaration counts.
  func unshadowedOccurrences(of names: NameSet, shadowedBy canShadow: (DeclarationSyntax) -> Bool) -> [NameOccurrence] {
    let usesByFile = files.indices.map { occurrences(of: names, inFile: $0) }.filter { !$0.isEmpty }
    guard !usesByFile.isEmpty else { return [] }
    func isShadow(_ declaration: DeclarationSyntax) -> Bool {
      names.contains(declaration.name) && declaration.kind != .extension && canShadow(declaration)
    }
    let declared = NameSet(declarations(where: isShadow).map(\.declaration.name))
    return usesByFile.flatMap { uses in
      let unqualified = uses.filter { !$0.isMember }
      let locals = uses[0].navigator.usesOfLocals(among: unqualified.map(\.index))
      var shadowedOffsets: Set<Int> = []
      if unqualified.contains(where: { declared.contains($0.name) }) {
        let edges = graph.edges(ofFile: uses[0].file).edges
        shadowedOffsets = Set(edges.filter { $0.role == .name && isShadow(graph[$0.target]) }.map(\.offset))
      }
      return uses.filter { use in
        use.isMember || !(locals.contains(use.index) || shadowedOffsets.contains(use.node.offset))
      }
    }
  }

  private func occurrences(of names: NameSet, inFile file: Int) -> [NameOccurrence] {
    guard nameFilters[file].mayContainAny(of: names) else { return [] }
    let nodes = files[file].tree.nodes(using: names)
    guard !nodes.isEmpty else { return [] }
    let navigator = navigator(ofFile: file)
    return nodes.map { NameOccurrence(file: file, navigator: navigator, index: $0) }
  }
}
