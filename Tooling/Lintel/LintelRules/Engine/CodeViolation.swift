import LintelSyntax

/// A finding of a code rule, before its offset is turned into a line and a column.
struct CodeViolation {
  /// An index into `ModuleCode.files`.
  let file: Int
  let offset: Int
  var symbol: String?
  let message: String
  var fix: String?
}

/// A declaration and the file that it is in.
struct DeclarationSite {
  /// An index into `ModuleCode.files`.
  let file: Int
  let tree: SyntaxTree
  /// An index into the tree's declarations.
  let index: Int

  var declaration: DeclarationSyntax { tree.declarations[index] }
  var name: String { tree.spelling(at: Int(declaration.nameStart)) }
  /// Whether it is written `private` or `fileprivate`.
  var isPrivate: Bool { declaration.writtenAccess?.isPrivate == true }

  /// The declarations that are directly inside it.
  var members: [DeclarationSite] {
    tree.members(of: index).map { DeclarationSite(file: file, tree: tree, index: $0) }
  }

  /// A type's name with the types around it, such as `Cards.ListViewModel`, which its extensions share.
  var qualifiedName: String {
    if declaration.kind == .extension, let type = tree.child(.annotation, of: Int(declaration.node)) {
      return tree.source.text(tree.nodes[type].offset..<Int(declaration.nameStart)) + name
    }
    let outer = DeclarationSite(file: file, tree: tree, index: Int(declaration.parent))
    return outer.declaration.kind.hasMembers ? outer.qualifiedName + "." + name : name
  }

  /// A violation at the declaration's name.
  func violation(_ message: String, symbol: String? = nil) -> CodeViolation {
    CodeViolation(
      file: file,
      offset: Int(declaration.nameStart),
      symbol: symbol ?? name,
      message: message)
  }
}
