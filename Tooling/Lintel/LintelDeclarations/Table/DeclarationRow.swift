import LintelSyntax

/// What a lookup needs to know about a declaration. Other declarations are given by their ids in the graph.
struct DeclarationRow {
  let name: Name
  let file: Int32
  /// The declaration that it is inside, or -1 for a file.
  let parent: Int32
  let descendantsEnd: Int32
  let node: Int32
  /// For a type or an extension, the owner that gets its members. For anything else, -1.
  ///
  /// The owner is the id of a type. Types that nothing declares are numbered after the last id.
  var owner: Int32
  /// For a type or an extension, the next extension of the same owner, or -1.
  var nextBody: Int32 = -1
  let traits: DeclarationTraits
  let kind: DeclarationKind
  let access: AccessLevel
  let isAtFileScope: Bool

  @inline(__always)
  init(_ syntax: DeclarationSyntax, id: Int, file: Int, firstID: Int) {
    let first = Int32(truncatingIfNeeded: firstID)
    name = syntax.name
    self.file = Int32(truncatingIfNeeded: file)
    parent = syntax.parent < 0 ? -1 : first &+ syntax.parent
    descendantsEnd = first &+ syntax.descendantsEnd
    node = syntax.node
    owner = syntax.kind.isNominalType ? Int32(truncatingIfNeeded: id) : -1
    traits = syntax.traits
    kind = syntax.kind
    access = syntax.access
    isAtFileScope = syntax.parent == 0 && !syntax.traits.contains(.isLocal)
  }

  /// Whether it is used on its type, and not on a value.
  @inline(__always)
  var isStatic: Bool { traits.contains(.isStatic) || kind.isType || kind == .initializer }
}

/// What a lookup needs to know about a file.
struct FileRow {
  let tree: Unmanaged<SyntaxTree>
  let nodes: UncheckedView<SyntaxNode>
  let declarations: UncheckedView<DeclarationSyntax>
  let firstDeclaration: Int
  let unit: Int
  /// The units whose declarations it can name, with those that they re-export.
  let imports: UncheckedArray<UnitImport>
  let conditionalBlocks: UncheckedArray<Range<Int>>
}

/// What a lookup needs to know about a unit.
struct UnitRow {
  let name: Name
  let imports: UncheckedArray<Int>
  let reExports: UncheckedArray<Int>
}

/// The ids of the declarations that are directly inside another.
struct MemberIDs: Sequence, IteratorProtocol {
  let rows: UncheckedArray<DeclarationRow>
  var id: Int
  let end: Int

  @inline(__always)
  mutating func next() -> Int? {
    guard id < end else { return nil }
    defer { id = Int(rows[id].descendantsEnd) }
    return id
  }
}

/// The ids of a type's declaration and of its extensions.
struct BodyIDs: Sequence, IteratorProtocol {
  let rows: UncheckedArray<DeclarationRow>
  var id: Int

  @inline(__always)
  mutating func next() -> Int? {
    guard id >= 0 else { return nil }
    defer { id = Int(rows[id].nextBody) }
    return id
  }
}
