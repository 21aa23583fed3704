import LintelSyntax

/// A member's name whose receiver has no known type, or an operator.
struct OpenQuery {
  struct Operands {
    let left: InferredType
    /// Nil for a prefix or postfix operator.
    let right: InferredType?
    /// It is false where the operator is passed as a value.
    let isApplied: Bool
  }

  let name: Name
  let usage: NameUsage
  let receiver: MemberReceiver
  var operands: Operands?
  /// Whether only a subscript for `@dynamicMemberLookup` can be meant.
  var isDynamicMember: Bool = false
  /// Whether the receiver is an outside type, whose members are unlikely to be those of a type of the repository.
  var isOnOutsideType: Bool = false
}

/// A place where an `OpenQuery` is written.
struct OpenUse {
  let query: OpenQuery
  /// The edge that each answer gets, but for its target. It is sure if it may be.
  let edge: DeclarationEdge
  /// The index of the use that is answered for it, since it asks the same. That may be its own.
  var representative: Int = -1
  /// For a representative, the index of its latest answer in `ReachState.answers`, or -1.
  var lastAnswer: Int = -1
}

/// The ways in which the language calls members whose names are not written.
enum ImplicitUse: UInt8 {
  case call, dynamicMember, iteration, patternMatch
}

/// What has been found while the open uses of one file are settled.
struct ReachState: ~Copyable {
  /// A declaration that the signature of another leads to, or a member's name that its inferred type rests on.
  struct Exposure {
    let declaration: Int32
    let name: Name
  }

  /// The declarations that the file reaches, in the order found.
  var reached: UncheckedList<Int32> = UncheckedList()
  /// Those of them that are nominal types.
  var types: UncheckedList<Int32> = UncheckedList()
  /// By id, the number of the latest search that reached it.
  var marks: UncheckedList<UInt32>
  var search: UInt32 = 0
  /// Each answer, with the index of the answer before it for the same use, or -1.
  var answers: UncheckedList<(declaration: Int, previous: Int, isConfirmed: Bool)> = UncheckedList()
  /// The indices of the uses that stand for all that ask the same.
  var representatives: UncheckedList<Int> = UncheckedList()
  /// One bit for each `ImplicitUse` that the file has.
  var implicitUses: UInt8 = 0

  // These are kept from file to file.
  var exposures: UncheckedList<Exposure> = UncheckedList(repeating: Exposure(declaration: -1, name: .absent), count: 1)
  /// By id, the range of its exposures. One that starts at 0 has not been worked out.
  var exposureRanges: UncheckedList<(start: Int32, count: Int32)>

  init(declarationCount: Int) {
    marks = UncheckedList(repeating: 0, count: declarationCount)
    exposureRanges = UncheckedList(repeating: (0, 0), count: declarationCount)
  }

  @inline(__always)
  func contains(_ id: Int) -> Bool { marks[id] == search }

  mutating func reset() {
    search &+= 1
    reached.truncate(to: 0)
    types.truncate(to: 0)
    answers.truncate(to: 0)
    representatives.truncate(to: 0)
  }
}
