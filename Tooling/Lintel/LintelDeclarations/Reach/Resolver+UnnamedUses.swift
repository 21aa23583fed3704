import LintelSyntax

// What the language or Objective-C looks up with no help from a type.
extension Resolver {
  /// The aliases at file scope that the language finds by itself, such as the default type of a literal.
  private static let implicitAliases: [Name] = Name.list(
    "IntegerLiteralType FloatLiteralType StringLiteralType BooleanLiteralType DefaultDistributedActorSystem")
  private static let entryPoint: Name = "main"
  private static let anyObject: Name = "AnyObject"
  private static let anyClass: Name = "AnyClass"

  /// Records the implicit aliases that the file sees, and the function that `@main` calls.
  func recordUnnamedUses(inFile file: Int) {
    let first = table.files[file].firstDeclaration
    context.declaration = first
    for name in Self.implicitAliases {
      table.forEachFileScopeDeclaration(in: table.names.entries(named: name), seenFrom: file) { alias in
        record(alias, at: 0, .possible, as: .language)
      }
    }
    for id in first..<first + table.files[file].declarations.count where table.rows[id].kind.hasMembers {
      let isEntryPoint = nodes.children(of: Int(table.rows[id].node)).contains { child in
        nodes[child].kind == .builtinAttribute && nodes[child].name == Self.entryPoint
      }
      guard isEntryPoint else { continue }
      context.declaration = id
      let query = OpenQuery(name: Self.entryPoint, usage: .unknown, receiver: .type)
      recordOpen(query, at: syntax(of: id).nameStart, mayBeSure: false, as: .language)
    }
  }

  /// Any member that Objective-C sees can be sent to an `AnyObject`.
  func recordObjectiveCMembers(named name: Name, sentTo base: InferredType, at offset: UInt32) {
    let type = base.kind == .nominal ? table.rows[base.id].name : base.kind == .outside ? base.name : .absent
    guard type == Self.anyObject || type == Self.anyClass else { return }
    for entry in table.names.entries(named: name) where entry.owner >= 0 {
      let member = table.rows[Int(entry.declaration)]
      let traits = member.traits.union(table.rows[Int(member.parent)].traits)
      guard traits.contains(.isObjectiveC), canUse(Int(entry.declaration)) else { continue }
      record(Int(entry.declaration), at: offset, .possible)
    }
  }
}
