import LintelSyntax

/// The number of a declaration in one `DeclarationGraph`. The declarations of a file have consecutive numbers.
package typealias DeclarationID = Int

/// One declaration's use of another.
package struct DeclarationEdge: Sendable {
  package enum Certainty: Sendable {
    /// The name can mean nothing else. Overloads in one file count as one: the first is sure, and the others possible.
    case sure
    /// It may mean this: an overload, a member of a value whose type the source does not give, or a witness.
    case possible
  }

  package enum Role: Sendable {
    /// The target's name is written.
    case name
    /// The name of a type, or a pair of brackets, calls this initializer or subscript.
    case call
    /// It calls the memberwise or default initializer that the compiler writes for the target.
    case implicitInitializer
    /// It is the label of the target, a stored property, in a call of a memberwise initializer.
    case memberwiseLabel
    /// `$name`, for the property `name`.
    case projection
    /// The language calls the target, as it does a property wrapper's `wrappedValue` or a superclass's initializer.
    case language
    case override
    /// The target may meet a requirement of a protocol that the source adopts.
    case witness
    /// The target is an extension that adds a conformance which the source relies on.
    case conformance
  }

  /// The part of the source declaration that the use is in.
  package enum Region: Sendable {
    /// Its attributes, its constraints, or the types of its parameters, its result or its value.
    case signature
    /// The list of its superclass and protocols.
    case inheritance
    case defaultArgument
    /// The value of a property, or the arguments of an attribute.
    case initialValue
    case body
  }

  let start: UInt32
  let sourceID: Int32
  let targetID: Int32
  package let certainty: Certainty
  package let role: Role
  package let region: Region
  /// Whether the use may change the target's value.
  package let mayWrite: Bool

  /// Where the use stands in its file.
  package var offset: Int { Int(start) }
  /// The innermost declaration around the use. For top-level code, that is the file.
  package var source: DeclarationID { Int(sourceID) }
  package var target: DeclarationID { Int(targetID) }
  package var isSure: Bool { certainty == .sure }
}

/// What the code of one file uses.
package struct FileEdges: Sendable {
  /// How much is worked out.
  package enum Depth: Sendable {
    /// Only the sure edges, which is quickest.
    case sure
    case all
  }

  /// A member's name that was not traced to one declaration.
  package struct OpenName: Sendable {
    package let name: Name
    package let source: DeclarationID
  }

  /// In no particular order.
  package let edges: [DeclarationEdge]
  /// For each `Cards.Card`, the offsets of the module's name and of the name after it.
  package let qualifiers: [(module: Int, name: Int)]
  /// The targets of the edges, and what their signatures name in turn. Every type of the repository that a value in the
  /// file can have is among them. It is empty at depth `sure`.
  package let reached: [DeclarationID]
  /// Only the names that some member of the repository has. It is empty at depth `sure`.
  package let openNames: [OpenName]
}

/// A member that may meet a requirement of a protocol.
package struct Witness: Sendable {
  package let member: DeclarationID
  /// Nil if the protocol is not the repository's.
  package let requirement: DeclarationID?
  /// Whether the requirements of the protocol are unknown, so that any member may be a witness.
  package let isGuess: Bool
}

/// A superclass, protocol or raw type, at any distance.
package struct Supertype: Sendable {
  package let name: Name
  /// Nil if it is not the repository's.
  package let declaration: DeclarationID?
  /// Nil if neither the repository nor `SystemInterface` declares it.
  package let kind: DeclarationKind?
}
