import Foundation

/// A language that the app's strings are compiled in.
public enum Language: String, CaseIterable, Sendable {
  case english = "en"
  case german = "de"
  case arabic = "ar"
}

/// A language and a region, such as `de_CH`. The language chooses strings, and both choose how numbers are written.
public struct LocaleID: Hashable, Sendable, CustomStringConvertible {
  public static let standard: LocaleID = LocaleID(languageCode: "en", region: "US")

  public let languageCode: String
  public let region: String?

  /// Reads an identifier as people and systems write it: `de`, `de-CH`, `de_CH.UTF-8`, `zh-Hans-CN`.
  /// `C` and `POSIX` mean the standard locale.
  public init?(_ identifier: String) {
    let name = identifier.prefix { $0 != "." && $0 != "@" }
    if name == "C" || name == "POSIX" {
      self = .standard
      return
    }
    let parts = name.split(omittingEmptySubsequences: false) { $0 == "_" || $0 == "-" }
    let isWellFormed = parts.allSatisfy { part in
      part.count >= 2 && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    }
    guard isWellFormed, parts[0].count <= 3, parts[0].allSatisfy(\.isLetter) else { return nil }
    self.init(languageCode: parts[0].lowercased(), region: parts.dropFirst().first { $0.count <= 3 }?.uppercased())
  }

  private init(languageCode: String, region: String?) {
    self.languageCode = languageCode
    self.region = region
  }

  /// The language that strings are shown in. It is English where the app has none for the locale.
  public var language: Language { Language(rawValue: languageCode) ?? .english }

  public var isRightToLeft: Bool { language == .arabic }
  public var foundation: Locale { Locale(identifier: description) }

  public var description: String { region.map { "\(languageCode)_\($0)" } ?? languageCode }
}
