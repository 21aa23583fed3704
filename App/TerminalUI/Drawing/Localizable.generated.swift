// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of TerminalUI. A missing translation falls back to the first language.
struct TerminalStrings: Sendable {
  static let languages: [String] = CatalogLanguage.allCases.map(\.rawValue)

  /// The one of `languages` that a locale is shown in.
  static func language(for locale: Foundation.Locale) -> String {
    CatalogLanguage(locale).rawValue
  }

  let catalogLocale: Foundation.Locale
  private let catalogLanguage: CatalogLanguage

  init(locale: Foundation.Locale) {
    catalogLocale = locale
    catalogLanguage = CatalogLanguage(locale)
  }

  var back: String {
    switch catalogLanguage {
    case .de: return "Esc zurück"
    case .ar: return "‏Esc رجوع"
    case .en: return "Esc back"
    }
  }

  var choose: String {
    switch catalogLanguage {
    case .de: return "←→ ändern"
    case .ar: return "←→ تغيير"
    case .en: return "←→ change"
    }
  }

  var move: String {
    switch catalogLanguage {
    case .de: return "↑↓ bewegen"
    case .ar: return "↑↓ تنقّل"
    case .en: return "↑↓ move"
    }
  }

  var press: String {
    switch catalogLanguage {
    case .de: return "Enter wählen"
    case .ar: return "‏Enter اختيار"
    case .en: return "Enter select"
    }
  }

  var quit: String {
    switch catalogLanguage {
    case .de: return "Strg-C beenden"
    case .ar: return "‏Ctrl-C خروج"
    case .en: return "Ctrl-C quit"
    }
  }

  var tabs: String {
    switch catalogLanguage {
    case .de: return "←→ Bereiche"
    case .ar: return "←→ الأقسام"
    case .en: return "←→ tabs"
    }
  }

  var working: String {
    switch catalogLanguage {
    case .de: return "Bitte warten …"
    case .ar: return "جارٍ التنفيذ…"
    case .en: return "Working…"
    }
  }

  private enum CatalogLanguage: String, CaseIterable {
    case en
    case de
    case ar

    private static let byTag: [String: CatalogLanguage] = ["en": .en, "de": .de, "ar": .ar]

    init(_ locale: Foundation.Locale) {
      let subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
      let withoutScript = subtags.filter { $0.count != 4 }
      self = Self.match(subtags, atLeast: 2) ?? Self.match(withoutScript, atLeast: 1) ?? .en
    }

    private static func match(_ subtags: [Substring], atLeast length: Int) -> CatalogLanguage? {
      guard subtags.count >= length else { return nil }
      return byTag[subtags.joined(separator: "-")] ?? match(subtags.dropLast(), atLeast: length)
    }
  }
}
