extension NeedCase {
  /// Files that do not compile without their neighbour.
  static let needed: [NeedCase] = [
    NeedCase(
      testDescription: "a member of a typed parameter",
      file: "func f(text: String) -> Int { text.masked }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of an optional",
      file: "func f(text: String?) -> Int? { text?.masked }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a result",
      file: "func f() -> Int { [1].description.masked }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member in an extension",
      file: "extension String { var size: Int { masked } }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member in a constrained extension",
      file: """
        import Foundation
        protocol Shown {}
        extension Shown where Self: Formatter { var size: Int { masked } }
        """,
      neighbour: "import Foundation\nextension Formatter { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member in a key path",
      file: #"func f() -> [Int] { ["a"].map(\.masked) }"#,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a name that a pattern binds again",
      file: """
        func f(text: Int, other: String?) {
          if case let .some(text) = other { print(text.masked) }
        }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a name that a closure binds again",
      file: #"func f(text: Int) -> [Int] { ["a"].map { text -> Int in text.masked } }"#,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a name that is captured again",
      file: #"func f(text: Int) -> () -> Int { { [text = "a"] in text.masked } }"#,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member through an alias",
      file: """
        typealias Digits = String
        func f(text: Digits) -> Int { text.masked }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member that is looked up dynamically",
      file: """
        @dynamicMemberLookup struct Box {
          subscript<T>(dynamicMember path: KeyPath<String, T>) -> T { ""[keyPath: path] }
        }
        func f(box: Box) -> Int { box.masked }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of an outside protocol",
      file: "func f(items: [Int]) -> Int { items.masked }",
      neighbour: "extension Collection { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a protocol that an enum has by itself",
      file: """
        enum Level { case low }
        func f(level: Level) -> Int { level.masked }
        """,
      neighbour: "extension Hashable { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of an outside superclass",
      file: """
        import Foundation
        class Money: NumberFormatter, @unchecked Sendable { var size: Int { masked } }
        """,
      neighbour: """
        import Foundation
        extension Formatter { var masked: Int { 0 } }
        """
    ),
    NeedCase(
      testDescription: "a member of an outside type that is never named",
      file: """
        import Foundation
        func f() -> Int { FileManager.default.temporaryDirectory.masked }
        """,
      neighbour: """
        import Foundation
        extension URL { var masked: Int { 0 } }
        """
    ),
    NeedCase(
      testDescription: "a member with a keyword's name",
      file: "extension Int { var size: Int { required + 1 } }",
      neighbour: "extension Int { var required: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a function with an accessor's name",
      file: "extension Int { func f() { get { } } }",
      neighbour: "extension Int { func get(_ run: () -> Void) {} }"
    ),
    NeedCase(
      testDescription: "a static member",
      file: "func f() -> Int { .limit }",
      neighbour: "extension Int { static let limit = 1 }"
    ),
    NeedCase(
      testDescription: "a function that is not called",
      file: #"func f() -> [Int] { [1].map("a".mask) }"#,
      neighbour: "extension String { func mask(digits: Int) -> Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a variadic function with a trailing closure",
      file: #"func f() { "a".mask(at: 1, 2) {} }"#,
      neighbour: "extension String { func mask(at: Int..., sign: Int = 0, then: () -> Void) {} }"
    ),
    NeedCase(
      testDescription: "an argument of a type that is never named",
      file: #"func f() { "a".mask(.all) }"#,
      neighbour: """
        enum Style { case all }
        extension String { func mask(_ style: Style) {} }
        """
    ),
    NeedCase(
      testDescription: "an initializer",
      file: "let text = String(1, 2)",
      neighbour: #"extension String { init(_ a: Int, _ b: Int) { self = "" } }"#
    ),
    NeedCase(
      testDescription: "an initializer of an array",
      file: "let items = [Int](true, false)",
      neighbour: "extension Array { init(_ a: Bool, _ b: Bool) { self = [] } }"
    ),
    NeedCase(
      testDescription: "a wrapper's initializer",
      file: """
        @propertyWrapper public struct Kept<Value> {
          public var wrappedValue: Value
          public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }
        struct Draft { @Kept(key: "a") var tries = 0 }
        """,
      neighbour: """
        extension Kept {
          public init(wrappedValue: Value, key: String) { self.init(wrappedValue: wrappedValue) }
        }
        """
    ),
    NeedCase(
      testDescription: "a builder's method",
      file: """
        @resultBuilder public enum Rows {
          public static func buildBlock(_ rows: Int...) -> Int { 0 }
        }
        @Rows func rows() -> Int { "a" }
        """,
      neighbour: "extension Rows { public static func buildExpression(_ text: String) -> Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a subscript",
      file: "func f(text: String) -> Int { text[1] }",
      neighbour: "extension String { subscript(position: Int) -> Int { 0 } }"
    ),
    NeedCase(
      testDescription: "an interpolation",
      file: #"let text = "\(hex: 1)""#,
      neighbour: "extension String.StringInterpolation { func appendInterpolation(hex: Int) {} }"
    ),
    NeedCase(
      testDescription: "a call of a value",
      file: "func f(text: String) { text() }",
      neighbour: "extension String { func callAsFunction() {} }"
    ),
    NeedCase(
      testDescription: "an operator",
      file: #"let text = "a" * 2"#,
      neighbour: "func * (text: String, count: Int) -> String { text }"
    ),
    NeedCase(
      testDescription: "a pattern",
      file: #"func f() { if case "a" = 1 {} }"#,
      neighbour: "func ~= (text: String, count: Int) -> Bool { true }"
    ),
    NeedCase(
      testDescription: "an operator as a witness",
      file: "class Page: Equatable {}",
      neighbour: "func == (a: Page, b: Page) -> Bool { true }"
    ),
    NeedCase(
      testDescription: "a witness for an outside protocol",
      file: "struct Screen: TextOutputStream {}",
      neighbour: "extension Screen { func write(_ text: String) {} }"
    ),
    NeedCase(
      testDescription: "a default for a requirement",
      file: """
        protocol Named { var name: Int { get } }
        struct Pet: Named {}
        """,
      neighbour: "extension Named { var name: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "the entry point",
      file: """
        protocol Command {}
        @main struct Tool: Command {}
        """,
      neighbour: "extension Command { static func main() {} }"
    ),
    NeedCase(
      testDescription: "a conformance that a throw asks for",
      file: #"func f() throws { throw "no" }"#,
      neighbour: "extension String: @retroactive Error {}"
    ),
    NeedCase(
      testDescription: "a conformance that a constraint asks for",
      file: """
        struct Row<T: Identifiable> {}
        typealias Title = Row<String>
        """,
      neighbour: "extension String: @retroactive Identifiable { public var id: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a conformance that sorting asks for",
      file: "let flags = [true].sorted()",
      neighbour: """
        extension Bool: @retroactive Comparable {
          public static func < (a: Bool, b: Bool) -> Bool { b }
        }
        """
    ),
    NeedCase(
      testDescription: "a conformance that a literal asks for",
      file: "let flag: Bool = 1",
      neighbour: """
        extension Bool: @retroactive ExpressibleByIntegerLiteral {
          public init(integerLiteral: Int) { self = true }
        }
        """
    ),
    NeedCase(
      testDescription: "a conformance that a loop asks for",
      file: "func f() { for _ in 3 {} }",
      neighbour: """
        extension Int: @retroactive Sequence {
          public func makeIterator() -> Range<Int>.Iterator { (0..<self).makeIterator() }
        }
        """
    ),
    NeedCase(
      testDescription: "a conformance of a type that is never named",
      file: """
        import Foundation
        func f(files: FileManager) -> Bool { files.temporaryDirectory < files.temporaryDirectory }
        """,
      neighbour: """
        import Foundation
        extension URL: @retroactive Comparable {
          public static func < (a: URL, b: URL) -> Bool { true }
        }
        """
    ),
    NeedCase(
      testDescription: "a conformance to the file's protocol",
      file: """
        protocol Named {}
        func f() -> any Named { "a" }
        """,
      neighbour: "extension String: Named {}"
    ),
    NeedCase(
      testDescription: "a member that a conformance brings",
      file: #"func f() -> Int { "a".masked }"#,
      neighbour: """
        protocol Maskable {}
        extension Maskable { var masked: Int { 0 } }
        extension String: Maskable {}
        """
    ),
  ]

  /// The same, with frameworks that the compiler lacks on Linux.
  static let neededOnApple: [NeedCase] = [
    NeedCase(
      testDescription: "a member of a view's superclass",
      file: """
        import UIKit
        class Badge: UILabel { func f() { pin() } }
        """,
      neighbour: """
        import UIKit
        extension UIView { func pin() {} }
        """
    ),
    NeedCase(
      testDescription: "a member of an unknown superclass",
      file: """
        import UIKit
        class Badge: MKMapView { func f() { pin() } }
        """,
      neighbour: """
        import UIKit
        extension UIView { func pin() {} }
        """
    ),
    NeedCase(
      testDescription: "an override",
      file: """
        import UIKit
        class Badge: UILabel { override func pin() {} }
        """,
      neighbour: """
        import UIKit
        extension UIView { @objc func pin() {} }
        """
    ),
    NeedCase(
      testDescription: "a modifier of a view",
      file: """
        import SwiftUI
        struct Badge: View { var body: some View { Text("a").pin() } }
        """,
      neighbour: """
        import SwiftUI
        extension View { func pin() -> some View { self } }
        """
    ),
    NeedCase(
      testDescription: "an outside wrapper's initializer",
      file: """
        import SwiftUI
        struct Badge { @AppStorage(key: 1) var tries = 0 }
        """,
      neighbour: """
        import SwiftUI
        extension AppStorage { init(wrappedValue: Value, key: Int) { fatalError() } }
        """
    ),
    NeedCase(
      testDescription: "a conformance that a list asks for",
      file: """
        import SwiftUI
        let rows = ForEach(["a"]) { Text($0) }
        """,
      neighbour: "extension String: Identifiable { public var id: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a conformance that a library asks for",
      file: """
        import Diffing
        let changes = Changeset(["a"])
        """,
      neighbour: """
        import Diffing
        extension String: Diffable {}
        """
    ),
    NeedCase(
      testDescription: "a member that is sent to any object",
      file: """
        import Foundation
        func f(value: AnyObject) { value.reload() }
        """,
      neighbour: """
        import Foundation
        class Page: NSObject { @objc func reload() {} }
        """
    ),
    NeedCase(
      testDescription: "a dynamic member lookup for a name that is used",
      file: "import Foundation\nfunc style() { text().mention = nil }",
      neighbour: """
        import Foundation
        struct Marks: AttributeScope { let mention: Int }
        extension AttributeDynamicLookup { subscript<T>(dynamicMember path: KeyPath<Marks, T>) -> T { self[T.self] } }
        """
    ),
  ]
}
