/// A name, with the ways in which a piece of code has it.
package struct Mention: Sendable {
  package struct Roles: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// The protocol's own version is generic, and several times slower when another module calls it.
    package func contains(_ other: Roles) -> Bool { rawValue & other.rawValue == other.rawValue }

    /// Written with no dot before it, where nothing nearer in the file is sure to have that name.
    package static var unqualified: Roles { Roles(rawValue: 1) }
    /// Written after a dot, or where a type around it has a member of that name.
    package static var member: Roles { Roles(rawValue: 1 << 1) }
    package static var label: Roles { Roles(rawValue: 1 << 2) }
    package static var `operator`: Roles { Roles(rawValue: 1 << 3) }
    /// Written after `@` or `#`.
    package static var attribute: Roles { Roles(rawValue: 1 << 4) }
    /// Listed after the colon of a type or extension.
    package static var inherited: Roles { Roles(rawValue: 1 << 5) }
    /// Written where a local or a parameter has that name.
    package static var local: Roles { Roles(rawValue: 1 << 6) }
    /// Declared in the file, at any depth.
    package static var declared: Roles { Roles(rawValue: 1 << 7) }
    /// It starts with a capital letter, as the names of types do.
    package static var capitalized: Roles { Roles(rawValue: 1 << 8) }
    /// Arguments, generic arguments or a brace follow it, so it may be called.
    package static var called: Roles { Roles(rawValue: 1 << 9) }

    /// Whether the name could mean a declaration in another file.
    package var isReference: Bool {
      contains(.unqualified) || contains(.member) || contains(.operator) || contains(.attribute)
    }

    /// Whether the name could mean a type at file scope.
    package var isTypeName: Bool { contains(.unqualified) && contains(.capitalized) }
  }

  package let name: Name
  package var roles: Roles
}

extension Name {
  package static let initializer: Name = "init"
  /// Stands for `Card.init` with no arguments after it, which could mean any initializer.
  package static let unappliedInitializer: Name = ".init"
  /// Stands for brackets after a value.
  package static let subscripting: Name = "subscript"
}

/// Numbers names in the order in which they come. A fingerprint is a hash already, so it is not hashed again.
package struct NameNumbering: Sendable {
  package private(set) var names: [Name] = []
  /// Each name's number, or -1 in a free slot. At most half of the slots are taken.
  private var slots: [Int32]

  package init(expecting count: Int) {
    slots = Array(repeating: -1, count: 2 << (Int.bitWidth - max(count, 8).leadingZeroBitCount))
    names.reserveCapacity(count)
  }

  @inline(__always)
  package func number(of name: Name) -> Int? {
    let number = slots[slot(for: name)]
    return number < 0 ? nil : Int(number)
  }

  /// The name's number. A new name gets the next one.
  @inline(__always)
  package mutating func insert(_ name: Name) -> Int {
    let slot = slot(for: name)
    if slots[slot] >= 0 { return Int(slots[slot]) }
    slots[slot] = Int32(truncatingIfNeeded: names.count)
    names.append(name)
    if names.count &* 2 > slots.count { grow() }
    return names.count &- 1
  }

  @inline(__always)
  private func slot(for name: Name) -> Int {
    let mask = slots.count &- 1
    var slot = Int(truncatingIfNeeded: name.fingerprint) & mask
    while slots[slot] >= 0, names[Int(slots[slot])] != name { slot = (slot &+ 1) & mask }
    return slot
  }

  private mutating func grow() {
    slots = Array(repeating: -1, count: slots.count * 2)
    for (number, name) in names.enumerated() { slots[slot(for: name)] = Int32(number) }
  }
}
