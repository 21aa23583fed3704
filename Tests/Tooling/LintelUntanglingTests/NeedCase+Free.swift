extension NeedCase {
  /// Files that only seem to need their neighbour.
  static let free: [NeedCase] = [
    NeedCase(
      testDescription: "a modifier",
      file: "class Page { required init() {} }",
      neighbour: "extension Equatable { func required() {} }"
    ),
    NeedCase(
      testDescription: "an accessor",
      file: "extension Int { var size: Int { get { 0 } set {} } }",
      neighbour: """
        extension Int {
          func get(_ run: () -> Void) {}
          func set(_ run: () -> Void) {}
        }
        """
    ),
    NeedCase(
      testDescription: "an attribute",
      file: "@available(macOS 13, *) struct Page {}",
      neighbour: "extension Int { var available: Bool { true } }"
    ),
    NeedCase(
      testDescription: "a member of another type",
      file: """
        struct Row { let masked: Int }
        func f(row: Row) -> Int { row.masked }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of the file's own type",
      file: """
        struct Row {
          let masked: Int
          var size: Int { masked + self.masked }
        }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of another standard type",
      file: "func f(items: [Int]) -> Int { items.count }",
      neighbour: "extension Int { var count: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a member of a type that the file cannot have",
      file: "func f() -> Int { [[1]].first!.count }",
      neighbour: """
        import Foundation
        extension URL { var count: Int { 0 } }
        """
    ),
    NeedCase(
      testDescription: "a member of a raw type",
      file: "enum Level: String { case masked }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a case with a member's name",
      file: """
        enum Level { case masked }
        func f() -> Level { .masked }
        """,
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a binding",
      file: "func f(size: Int?) { if let masked = size { print(masked) } }",
      neighbour: "extension String { var masked: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "an overload with other labels",
      file: "func f() -> Bool { [1].reversed().contains(1) }",
      neighbour: "extension Sequence { func contains(word: String) -> Bool { true } }"
    ),
    NeedCase(
      testDescription: "an overload whose labels may be left out",
      file: "func f() -> Bool { [1].reversed().contains(1) }",
      neighbour: "extension Sequence { func contains(size: Int = 0) -> Bool { true } }"
    ),
    NeedCase(
      testDescription: "a case with a static function's name",
      file: "enum Key { case font }\nfunc f() -> Key { .font }",
      neighbour: "extension Int { static func font(size: Int) -> Int { size } }"
    ),
    NeedCase(
      testDescription: "a conformance of a type in a requirement",
      file: "protocol Sink: AnyObject { func take(_ flags: [Bool]?) -> Bool }",
      neighbour: """
        extension Bool: @retroactive Comparable {
          public static func < (a: Bool, b: Bool) -> Bool { b }
        }
        """
    ),
    NeedCase(
      testDescription: "an initializer with other labels",
      file: "let text = String(describing: 1)",
      neighbour: #"extension String { init(_ a: Int, _ b: Int) { self = "" } }"#
    ),
    NeedCase(
      testDescription: "an initializer of another type",
      file: """
        struct Row { init(_ size: Int) {} }
        func f() -> Row { Row(1) }
        """,
      neighbour: "extension Double { init(_ flag: Bool) { self = 0 } }"
    ),
    NeedCase(
      testDescription: "an initializer for a type that the file cannot have",
      file: "let text = String(1)",
      neighbour: """
        struct Money {}
        extension String { init(_ money: Money) { self = "" } }
        """
    ),
    NeedCase(
      testDescription: "a subscript of another type",
      file: "func f(items: [Int]) -> Int { items[0] }",
      neighbour: "extension String { subscript(position: Int) -> Int { 0 } }"
    ),
    NeedCase(
      testDescription: "an interpolation with a label",
      file: #"let text = "\(1)""#,
      neighbour: "extension String.StringInterpolation { func appendInterpolation(hex: Int) {} }"
    ),
    NeedCase(
      testDescription: "an operator for another type",
      file: """
        struct Row: Equatable {}
        let same = 1 == 2
        """,
      neighbour: """
        struct Money {}
        func == (a: Money, b: Money) -> Bool { true }
        """
    ),
    NeedCase(
      testDescription: "a member that only a loop calls",
      file: "func f(size: Int) -> Int { size }",
      neighbour: "extension Int { var next: Int { self + 1 } }"
    ),
    NeedCase(
      testDescription: "a conformance of a stored type",
      file: """
        struct Name {
          let flag: Bool
          init(flag: Bool) { self.flag = flag }
        }
        """,
      neighbour: """
        extension Bool: @retroactive Comparable {
          public static func < (a: Bool, b: Bool) -> Bool { b }
        }
        """
    ),
    NeedCase(
      testDescription: "a conformance to Error",
      file: "func f(text: String) -> String { text.uppercased() }",
      neighbour: "extension String: @retroactive Error {}"
    ),
    NeedCase(
      testDescription: "a conformance to Identifiable",
      file: "struct Name: Hashable { let text: String }",
      neighbour: "extension String: @retroactive Identifiable { public var id: Int { 0 } }"
    ),
    NeedCase(
      testDescription: "a conformance to a protocol that stays",
      file: """
        struct Name { let title: String }
        func f(name: Name) -> String { name.title }
        """,
      neighbour: """
        protocol Titled { var title: String { get } }
        extension String: Titled { var title: String { self } }
        """
    ),
    NeedCase(
      testDescription: "a conformance to a protocol that is only declared",
      file: "protocol Titled { var title: String { get } }",
      neighbour: "extension String: Titled { var title: String { self } }"
    ),
  ]

  /// The same, with frameworks that the compiler lacks on Linux.
  static let freeOnApple: [NeedCase] = [
    NeedCase(
      testDescription: "a member of another class",
      file: """
        import UIKit
        class Badge: UILabel { func f() { sizeToFit() } }
        """,
      neighbour: """
        import UIKit
        extension UIViewController { func sizeToFit() {} }
        """
    ),
    NeedCase(
      testDescription: "a modifier of a view in UIKit",
      file: """
        import UIKit
        class Badge: UILabel { func f() { sizeToFit() } }
        """,
      neighbour: """
        import SwiftUI
        extension View { func sizeToFit() -> some View { self } }
        """
    ),
    NeedCase(
      testDescription: "a member of a superclass that is not used",
      file: """
        import UIKit
        class Row: UITableViewCell {}
        """,
      neighbour: """
        import UIKit
        extension UITableViewCell { func pin() {} }
        """
    ),
    NeedCase(
      testDescription: "a member that Objective-C sees",
      file: """
        import UIKit
        func f() { UIApplication.shared.delegate?.window??.reload() }
        """,
      neighbour: """
        import Foundation
        class Page: NSObject { @objc func reload() {} }
        """
    ),
    NeedCase(
      testDescription: "a conformance of a type of which there is no sign",
      file: "import UIKit\nfunc f(label: UILabel) -> Bool { label.alpha == 1 }",
      neighbour: "import UIKit\nextension UIOffset: Hashable {}"
    ),
    NeedCase(
      testDescription: "the protocol of another library",
      file: "import Swiping\nlet action = SwipeAction(title: String(1))",
      neighbour: "import Diffing\nextension String: Diffable {}"
    ),
    NeedCase(
      testDescription: "a conformance of a type whose name ends in String",
      file: "import UIKit\nfunc f(text: String) { UILabel().text = text }",
      neighbour: "import Foundation\nextension NSAttributedString: @unchecked Sendable {}"
    ),
    NeedCase(
      testDescription: "a property with a static function's name",
      file: "import UIKit\nfunc f(font: UIFont) { print(font.pointSize) }",
      neighbour: "import UIKit\nextension UIFont { static func pointSize(for style: Int) {} }"
    ),
    NeedCase(
      testDescription: "a member of a known class that Objective-C sees on another",
      file: "import UIKit\nprotocol Shown: AnyObject {}\nlet app = UIApplication.shared",
      neighbour: "import Foundation\nclass Page: NSObject { @objc static let shared = Page() }"
    ),
    NeedCase(
      testDescription: "a helper for previews that is not called",
      file: "import SwiftUI\nstruct Previews: PreviewProvider {}",
      neighbour: "import SwiftUI\nextension PreviewProvider { static func sample() {} }"
    ),
    NeedCase(
      testDescription: "a view's property with a modifier's name",
      file: "import SwiftUI\nstruct Dot: View {\n  let position = 0\n  func f() { print(position) }\n}",
      neighbour: "import SwiftUI\nextension View { func position(size: Int) {} }"
    ),
    NeedCase(
      testDescription: "a library's protocol",
      file: """
        import UIKit
        func f(text: String) { UILabel().text = text }
        """,
      neighbour: """
        import UIKit
        import Diffing
        extension String: Diffable {}
        """
    ),
    NeedCase(
      testDescription: "conformances of types that a view has no sign of",
      file: "import SwiftUI\nfunc dot() { Text(model.name, .center).frame(size: Set(State.all)) }",
      neighbour: """
        import SwiftUI
        extension ProposedViewSize: @retroactive Hashable {}
        extension Notification.Name: @retroactive Hashable {}
        extension UIApplication.State: @retroactive Hashable {}
        extension CLLocationCoordinate2D: @retroactive Hashable {}
        """
    ),
    NeedCase(
      testDescription: "what Combine's sink returns",
      file: "import Combine\nfunc watch() { feed().sink { print($0) }.store(in: &all) }",
      neighbour: "import Combine\nextension Task { func store(in set: inout Set<AnyCancellable>) {} }"
    ),
    NeedCase(
      testDescription: "a dynamic member lookup for other names",
      file: "import Foundation\nfunc style() { text().font = nil }",
      neighbour: """
        import Foundation
        struct Marks: AttributeScope { let mention: Int }
        extension AttributeDynamicLookup { subscript<T>(dynamicMember path: KeyPath<Marks, T>) -> T { self[T.self] } }
        """
    ),
    NeedCase(
      testDescription: "a shorthand for another style",
      file: """
        import SwiftUI
        struct Flat: ButtonStyle {}
        """,
      neighbour: """
        import SwiftUI
        struct Round {}
        extension ButtonStyle where Self == Round { static var round: Round { Round() } }
        """
    ),
  ]
}
