import LintelSupport

/// A language as Xcode names it: `de`, `pt-BR` or `zh-Hant`. Letter case does not count, and `_` stands for `-`.
package struct LanguageTag: Hashable, Sendable, CustomStringConvertible {
  /// As modules.yaml spells it, with `-` between its parts.
  package let description: String
  /// In lower case.
  package let normalized: String

  init(_ node: Node) throws {
    self.init(spelling: try node.text("a language").replacing("_", with: "-"))
    let subtags = normalized.split(separator: "-", omittingEmptySubsequences: false)
    let isWellFormed = subtags.allSatisfy { subtag in
      subtag.count >= 2 && subtag.isASCIIAlphanumeric()
    }
    guard isWellFormed, code.count <= 3, code.allSatisfy(\.isLetter) else {
      throw Failure(
        "'\(description)' is not a language tag",
        remedy: "Write it as Xcode does, such as fr, pt-BR or zh-Hant.",
        at: node.location)
    }
  }

  private init(spelling: String) {
    description = spelling
    normalized = spelling.asciiLowercased
  }

  /// The language alone, such as `pt`.
  package var code: String { String(normalized.prefix { $0 != "-" }) }

  package func matches(_ spelling: String) -> Bool {
    let bytes = spelling.utf8.lazy.map {
      $0 == UInt8(ascii: "_") ? UInt8(ascii: "-") : $0 | 0x20
    }
    return bytes.elementsEqual(normalized.utf8)
  }

  package static func == (left: LanguageTag, right: LanguageTag) -> Bool {
    left.normalized == right.normalized
  }
  package func hash(into hasher: inout Hasher) { hasher.combine(normalized) }
}
