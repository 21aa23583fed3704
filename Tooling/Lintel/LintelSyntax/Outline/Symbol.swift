/// A declaration that code in another file could refer to: one at file scope, or a member at any depth.
package struct Symbol: Sendable {
  package enum Access: UInt8, Comparable, Sendable {
    case `private`, `internal`, package, `public`

    package static func < (left: Access, right: Access) -> Bool { left.rawValue < right.rawValue }
  }

  package let identifier: Identifier
  /// The argument label that every call of this initializer or subscript has, or `.absent`.
  package var requiredLabel: Name = .absent
  /// The index of the type or extension that it is a member of, or -1.
  let parentIndex: Int32
  /// The index after its last member, at any depth.
  var membersEnd: Int32
  /// The range of its entries in `FileOutline.signatures`.
  package let signature: Range<Int32>
  package let traits: Declaration.Traits
  package let kind: Declaration.Kind
  /// Its effective access level, whether written or inherited from the enclosing declaration.
  package let access: Access
  /// Whether it is inside an `#if` block.
  package let isConditional: Bool
  /// Whether it is a stored property whose type is a function, or is not written.
  package let mayHoldClosure: Bool

  package var name: Name { identifier.name }
  package var parent: Int? { parentIndex < 0 ? nil : Int(parentIndex) }
}

extension Declaration.Traits {
  /// The access level that is written, if one is.
  @inline(__always)
  var access: Symbol.Access? {
    if contains(.isPublic) { return .public }
    if contains(.isPackage) { return .package }
    if contains(.isPrivate) { return .private }
    return contains(.isInternal) ? .internal : nil
  }
}
