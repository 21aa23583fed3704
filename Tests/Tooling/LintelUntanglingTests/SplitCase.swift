import LintelTestKit
import TestSupport
import Testing

/// A file of the module Cards, out of which `lintel move` takes some declarations to the module Kit.
struct SplitCase: Sendable, CustomTestStringConvertible {
  let testDescription: String
  var operand: String = "Card"
  let file: String
  var newPath: String = "Kit/Card.swift"
  let moved: String
  /// Nil if the whole file moves.
  let staying: String?

  /// The repository after the move.
  func run(lineBreak: String = "\n", mark: String = "") throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds: {core: {may_depend_on: [core]}}
      modules:
        Cards: {kind: core, path: Cards}
        Kit: {kind: core, path: Kit}
      """
    let repo = try ScratchFolder(files: [
      "modules.yaml": manifest,
      "Kit/Kit.swift": "public struct Spare {}",
      "Cards/Store.swift": "struct Store {}",
      "Cards/All.swift": mark + (file + "\n").replacing("\n", with: lineBreak),
    ])
    try repo.lintel("move", operand, "--to", "Kit", "--widen").checked()
    return repo
  }

  static let all: [SplitCase] = [
    SplitCase(
      testDescription: "comments, attributes and the header",
      file: """
        // Copyright

        /// A list.
        struct List { let store: Store }

        /// A card.
        @available(macOS 10, *)
        public struct Card {}  // Plastic.
        """,
      moved: "// Copyright\n\n/// A card.\n@available(macOS 10, *)\npublic struct Card {}  // Plastic.",
      staying: "// Copyright\n\n/// A list.\nstruct List { let store: Store }"),
    SplitCase(
      testDescription: "private helpers, and what it needs in its file",
      file: """
        public struct Card { var size: Int { twice(Size().width) } }
        private func twice(_ n: Int) -> Int { n * 2 }
        private let store = Store()
        struct Size { let width = 1 }
        """,
      moved: """
        public struct Card { var size: Int { twice(Size().width) } }
        private func twice(_ n: Int) -> Int { n * 2 }
        struct Size { let width = 1 }
        """,
      staying: "private let store = Store()"),
    SplitCase(
      testDescription: "extensions, unless they need what stays",
      file: """
        public struct Card {}
        extension Card: Equatable {}
        extension Card { var isNew: Bool { true } }
        extension Card { var store: Store { Store() } }
        """,
      moved: "public struct Card {}\nextension Card: Equatable {}\nextension Card { var isNew: Bool { true } }",
      staying: "import Kit\n\nextension Card { var store: Store { Store() } }"),
    SplitCase(
      testDescription: "the #if around it, with each branch",
      file: """
        #if os(Linux)
        public struct Card {}
        struct List { let store: Store }
        #else
        public struct Card {}
        #endif
        #if DEBUG
        struct Preview { let store: Store }
        #endif
        """,
      moved: "#if os(Linux)\npublic struct Card {}\n#else\npublic struct Card {}\n#endif",
      staying: """
        #if os(Linux)
        struct List { let store: Store }
        #else
        #endif
        #if DEBUG
        struct Preview { let store: Store }
        #endif
        """),
    SplitCase(
      testDescription: "only the imports that it needs",
      file: """
        import Dispatch
        import Foundation

        public struct Card { let expiry: Date }

        struct List { let queue: DispatchQueue }
        """,
      moved: "import Foundation\n\npublic struct Card { let expiry: Date }",
      staying: "import Dispatch\nimport Foundation\n\nstruct List { let queue: DispatchQueue }"),
    SplitCase(
      testDescription: "wider access for the rest of its file",
      file: "struct Card {\n  let pin: Int\n}\nstruct List { let store = Store(); let card = Card(pin: 1) }",
      moved: "public struct Card: Sendable {\n  let pin: Int\n\n  public init(pin: Int) {\n    self.pin = pin\n  }\n}",
      staying: "import Kit\n\nstruct List { let store = Store(); let card = Card(pin: 1) }"),
    SplitCase(
      testDescription: "an extension of another module's type",
      operand: "String.masked",
      file: "extension String { public var masked: String { \"*\" } }\nstruct List { let store: Store }",
      newPath: "Kit/String+All.swift",
      moved: "extension String { public var masked: String { \"*\" } }",
      staying: "struct List { let store: Store }"),
    SplitCase(
      testDescription: "the whole file, for a shared fileprivate member",
      file: "public struct Card { fileprivate let pin = 1 }\nstruct List { let pins = [Card]().map { $0.pin } }",
      newPath: "Kit/All.swift",
      moved: "public struct Card { fileprivate let pin = 1 }\nstruct List { let pins = [Card]().map { $0.pin } }",
      staying: nil),
    SplitCase(
      testDescription: "the whole file, for a private memberwise initializer",
      file: "public struct Card { fileprivate let pin: Int }\nfunc make() -> Card { .init(pin: 1) }",
      newPath: "Kit/All.swift",
      moved: "public struct Card { fileprivate let pin: Int }\nfunc make() -> Card { .init(pin: 1) }",
      staying: nil),
    SplitCase(
      testDescription: "the whole file, where nothing has to stay",
      file: "public struct Card {}\npublic enum Network {}",
      newPath: "Kit/All.swift",
      moved: "public struct Card {}\npublic enum Network {}",
      staying: nil),
  ]
}
