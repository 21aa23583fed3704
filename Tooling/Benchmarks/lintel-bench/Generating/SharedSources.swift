import LintelSupport

/// The big types and the extensions in the generated app's `Shared`, which every other file uses.
enum SharedSources {
  /// The text of each file, by path.
  static var files: [String: String] {
    let texts = [
      "Strings": strings, "Theme": theme, "Analytics": analytics, "Extensions": extensions, "Messages.pb": messages,
    ]
    let pairs = texts.map { ("Modules/Shared/Sources/\($0.key).swift", $0.value) }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  /// One struct with 900 constants.
  private static var strings: String {
    let constants = Vocabulary.phrases.map { key in
      """
          /// The title of the button for \(key).
          public static let \(key) = localized("\(key)", fallback: "Please \(key) now")
      """
    }
    return "import Foundation\n\npublic struct Strings {\n\(constants.text)}\n"
  }

  /// One enum with 900 functions.
  private static var theme: String {
    let functions = Vocabulary.phrases.map { name in
      """
          public static func \(name)(for style: UIUserInterfaceStyle = .unspecified) -> UIColor {
              switch style {
              case .dark: return UIColor(named: localized("\(name)Dark", fallback: "")) ?? .white
              default: return UIColor(red: 0.16, green: 0.17, blue: 0.18, alpha: 1.0)
              }
          }

      """
    }
    return "import UIKit\n\npublic enum Theme {\n\(functions.text)}\n"
  }

  /// One enum with 900 cases.
  private static var analytics: String {
    """
    import Foundation

    public enum AnalyticsEvent: String {
    \(Vocabulary.phrases.map { "    case \($0)" }.text)}

    public final class Analytics {
        public static let shared = Analytics()
        private var queue: [String] = []

        public func track(_ event: AnalyticsEvent, properties: [String: Any] = [:]) {
            queue.append(localized(event.rawValue, fallback: "\\(properties.count)"))
        }
    }

    """
  }

  /// Members that files use without naming a type of this module.
  private static var extensions: String {
    let extensions = Vocabulary.nouns.map { noun in
      """
      public extension String {
          var as\(noun)Title: String { trimmingCharacters(in: .whitespaces).capitalized }
      }

      extension UIView {
          public func apply\(noun)Style(cornerRadius: CGFloat = 8) { layer.cornerRadius = cornerRadius }
      }

      """
    }
    return """
      import UIKit

      func localized(_ key: String, fallback: String) -> String {
          Bundle.module.localizedString(forKey: key, value: fallback, table: nil)
      }

      \(extensions.text)
      """
  }

  /// One very long file, as a compiler of protocol buffers writes it.
  private static var messages: String {
    let messages = Vocabulary.phrases.map { name in
      """
      struct Api_\(name)Request: Sendable {
          var identifier: String = String()
          var modifiedAt: Int64 = 0
          var unknownFields = SwiftProtobuf.UnknownStorage()
      }

      extension Api_\(name)Request: SwiftProtobuf.Message {
          mutating func decodeMessage<D: SwiftProtobuf.Decoder>(decoder: inout D) throws {
              while let fieldNumber = try decoder.nextFieldNumber() {
                  switch fieldNumber {
                  case 1: try { try decoder.decodeSingularStringField(value: &self.identifier) }()
                  case 2: try { try decoder.decodeSingularInt64Field(value: &self.modifiedAt) }()
                  default: break
                  }
              }
          }
      }

      """
    }
    return "import Foundation\nimport SwiftProtobuf\n\n" + messages.text
  }
}
