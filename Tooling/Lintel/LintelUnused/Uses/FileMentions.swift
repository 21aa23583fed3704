import LintelSyntax

/// What a file's code says that is no edge of the graph. Declarations are given by their index in the file.
struct FileMentions: Sendable {
  /// The strings that may be the name of a class, as in `NSClassFromString("App.Card")`, each with its node.
  private(set) var namesInStrings: [(name: Name, node: Int)] = []
  /// The words in the strings of a macro or a plugin, which the code that it writes may use.
  private(set) var namesInWrittenCode: [Name] = []
  /// The declarations that read values by reflection or as bytes.
  private(set) var reflectingDeclarations: [Int] = []

  private static let reflection: NameSet = NameSet(
    Name.list(
      """
      Mirror dump MemoryLayout unsafeBitCast withUnsafeBytes withUnsafeMutableBytes withUnsafePointer
      withUnsafeMutablePointer withMemoryRebound bindMemory assumingMemoryBound loadUnaligned storeBytes
      """))

  init(in tree: SyntaxTree, writesCode: Bool) {
    let nodes = tree.nodes.view
    for index in nodes.indices {
      let node = nodes[index]
      switch node.kind {
      case .stringLiteral where writesCode:
        namesInWrittenCode += tree.source.words(in: node.span)
      case .stringLiteral:
        guard let name = tree.source.lastName(inStringLiteral: node.span) else { continue }
        namesInStrings.append((name, index))
      case .identifier, .member:
        guard Self.reflection.contains(node.name) else { continue }
        let declaration = tree.declaration(around: index)
        if reflectingDeclarations.last != declaration { reflectingDeclarations.append(declaration) }
      default: break
      }
    }
  }
}

extension SyntaxTree {
  /// The index of the innermost declaration that holds a node.
  func declaration(around node: Int) -> Int {
    var (found, end) = (0, declarations.count)
    while end - found > 1 {
      let middle = (found + end) / 2
      if declarations[middle].node <= node { found = middle } else { end = middle }
    }
    while found > 0, nodes.view.end(of: Int(declarations[found].node)) <= node {
      found = Int(declarations[found].parent)
    }
    return found
  }

  /// Whether a statement stands at file scope. A macro such as `#Preview` is none.
  var hasTopLevelCode: Bool {
    nodes.view.children(of: 0).contains { child in
      guard nodes[child].kind != .declaration else { return false }
      let start = child..<min(child + 2, nodes.view.end(of: child))
      let isAttribute = nodes[child].kind == .attribute || nodes[child].kind == .builtinAttribute
      return !isAttribute && !start.contains { nodes[$0].kind == .macroExpansion }
    }
  }

  /// Every name that the code uses, whatever it means.
  var usedNames: [Name] {
    let written = nodes.compactMap { node -> Name? in
      switch node.kind {
      case .identifier, .projectedIdentifier, .member, .projectedMember, .implicitMember, .namedType, .memberType,
        .macroExpansion, .argument, .infixOperator, .prefixOperator, .postfixOperator, .operatorValue:
        node.name
      case .call: "init"
      case .subscriptCall: "subscript"
      default: nil
      }
    }
    return written + strayNames.map(\.name)
  }

  /// The names after a dot in the patterns of every `switch`.
  var matchedCaseNames: [Name] {
    let nodes = nodes.view
    return nodes.indices.filter { nodes[$0].kind == .switchCase }.flatMap { node in
      let patterns = node..<(nodes.child(.block, of: node) ?? nodes.end(of: node))
      let members = patterns.filter { nodes[$0].kind == .implicitMember || nodes[$0].kind == .member }
      return members.map { nodes[$0].name }
    }
  }
}
