import Foundation

/// What a customer has typed into a search field. A text matches if it has every word, whatever the case, the marks,
/// the kind of apostrophe, or the script that either is written in.
public struct SearchQuery: Sendable {
  public struct Word: Sendable {
    /// The word folded, and then in Latin letters if that differs. A text has the word if it has one of them.
    public let forms: [String]

    public var folded: String { forms[0] }

    /// - Parameter searchable: The result of `String.searchable`.
    public func isIn(_ searchable: String) -> Bool {
      forms.contains { searchable.contains($0) }
    }
  }

  /// A shorter transliteration would match too many texts by chance.
  private static let shortestLatinForm: Int = 4

  public let words: [Word]

  public init(_ typed: String) {
    words = typed.foldedForSearch.split(whereSeparator: \.isWhitespace).map { part in
      let word = String(part)
      guard let latin = word.inLatinLetters, latin.count >= Self.shortestLatinForm else {
        return Word(forms: [word])
      }
      return Word(forms: [word, latin])
    }
  }

  public func matches(_ text: String) -> Bool {
    guard !words.isEmpty else { return true }
    let searchable = text.searchable
    return words.allSatisfy { $0.isIn(searchable) }
  }
}

extension String {
  /// Apostrophes go before and after the letters are simplified, since `´` decomposes and `ʼ` becomes one. Modifier
  /// letters include the Arabic tatweel. ICU would take a set at the very start for a filter of the whole transform.
  private static let folding: StringTransform = StringTransform(
    "NFD; [:Sk:] Remove; NFKD; Latin-ASCII; [[:Mn:][:Lm:][:Sk:][:QMark:]] Remove; NFC")
  /// What `folding` removes of ASCII.
  private static let asciiMarks: [UInt8] = Array("'\"`^".utf8)

  /// The text as a search looks in it: folded, and followed by its transliteration if it has another script.
  public var searchable: String {
    let folded = foldedForSearch
    return folded.inLatinLetters.map { folded + " " + $0 } ?? folded
  }

  /// Whether every word of a search is in the text. See `SearchQuery`.
  public func matches(search: String) -> Bool {
    SearchQuery(search).matches(self)
  }

  fileprivate var foldedForSearch: String {
    guard !isASCII else {
      let unmarked = lowercased().utf8.filter { !Self.asciiMarks.contains($0) }
      return String(decoding: unmarked, as: UTF8.self)
    }
    let plain = normalizedForInput
    let simplified = plain.applyingTransform(Self.folding, reverse: false) ?? plain
    return simplified.folding(options: .caseInsensitive, locale: nil)
  }

  /// Nil if the text has only Latin letters.
  fileprivate var inLatinLetters: String? {
    guard !isASCII else { return nil }
    let hasOtherLetters = unicodeScalars.contains { !$0.isASCII && $0.properties.isAlphabetic }
    guard hasOtherLetters else { return nil }
    return self.applyingTransform(StringTransform.toLatin, reverse: false)?.foldedForSearch
  }

  private var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }
}
