import Foundation

/// A language and a region, such as `de_CH`. The language chooses strings, and both choose how numbers are written.
public struct LocaleID: Hashable, Sendable, CustomStringConvertible {
  public static let standard: LocaleID = LocaleID(languageCode: "en", script: nil, region: "US")

  /// POSIX names a script after an `@`, as in `sr_RS@latin`.
  private static let scriptsByModifier: [Substring: String] = [
    "latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva",
  ]

  public let languageCode: String
  public let region: String?
  /// Such as `Hant`, where the identifier gave one.
  private let script: String?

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
    guard isWellFormed, parts[0].count <= 3, parts[0].allSatisfy(\.isLetter) else {
      return nil
    }
    let language = parts[0].lowercased()
    let subtags = parts.dropFirst()
    let script = subtags.first { $0.count == 4 && $0.allSatisfy(\.isLetter) }
    let region = subtags.first { $0.count <= 3 }
    let modifier = identifier.split(separator: "@").dropFirst().first
    let scriptOfModifier = modifier.flatMap { Self.scriptsByModifier[$0] }
    self.init(languageCode: language, script: script?.capitalized ?? scriptOfModifier, region: region?.uppercased())
  }

  /// The language, script and region of one of Foundation's locales, or the standard locale if it names no language.
  public init(foundation locale: Locale) {
    self = LocaleID(locale.identifier) ?? .standard
  }

  private init(languageCode: String, script: String?, region: String?) {
    self.languageCode = languageCode
    self.script = script
    self.region = region
  }

  /// The language that the app's strings are shown in.
  public var appLanguage: AppLanguage { AppLanguage(self) }

  public var isRightToLeft: Bool { appLanguage.isRightToLeft }

  public var foundation: Locale {
    let parts = [languageCode, script, region].compactMap(\.self)
    return Locale(identifier: parts.joined(separator: "_"))
  }

  public var description: String {
    region.map { "\(languageCode)_\($0)" } ?? languageCode
  }
}
