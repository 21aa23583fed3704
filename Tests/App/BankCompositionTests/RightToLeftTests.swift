import Foundation
import TestSupport
import Testing

/// An amount, a number or a Latin name inside Arabic text is drawn out of order unless it is isolated.
struct RightToLeftTests {
  /// The Arabic texts of every catalog, with their plural forms, each beside its file and key.
  private func arabicTexts() throws -> [(place: String, text: String)] {
    var texts: [(place: String, text: String)] = []
    for folder in ["App", "Modules"] {
      let paths = try FileManager.default.subpathsOfDirectory(atPath: Project.root + "/" + folder)
      for path in paths where path.hasSuffix(".xcstrings") {
        let json = Data(try Project.text(of: folder + "/" + path).utf8)
        let catalog = try #require(try JSONSerialization.jsonObject(with: json) as? [String: Any])
        for (key, entry) in try #require(catalog["strings"] as? [String: [String: Any]]) {
          let translations = entry["localizations"] as? [String: Any]
          texts += values(in: translations?["ar"]).map { ("\(path): \(key)", $0) }
        }
      }
    }
    return texts
  }

  private func values(in node: Any?) -> [String] {
    guard let node = node as? [String: Any] else { return [] }
    if let value = node["value"] as? String { return [value] }
    return node.values.flatMap(values)
  }

  private func hasBarePlaceholder(_ text: String) -> Bool {
    let isolated = /\u{2068}[^\u{2069}]*\u{2069}/.matchingSemantics(.unicodeScalar)
    let placeholder = /%(\d+\$)?(\(\w+\))?@/.matchingSemantics(.unicodeScalar)
    return text.replacing(isolated, with: "").contains(placeholder)
  }

  @Test func onlyAPlaceholderBetweenIsolatesPasses() {
    for text in ["رصيد %@", "\u{2068}%1$@\u{2069} %2$(left)@", "\u{2068}%@"] {
      #expect(hasBarePlaceholder(text))
    }
    #expect(!hasBarePlaceholder("رصيد \u{2068}%1$(amount)@\u{2069} %#@days@"))
  }

  @Test(.enabled(if: try Project.lists(languages: "ar")))
  func everyPlaceholderInArabicIsIsolated() throws {
    let texts = try arabicTexts()
    #expect(texts.contains { $0.text.contains("@") })
    #expect(texts.filter { hasBarePlaceholder($0.text) }.map(\.place) == [])
  }
}
