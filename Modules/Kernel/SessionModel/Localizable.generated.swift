// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of SessionModel. A missing translation falls back to the first language.
struct SessionModelStrings: Sendable {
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

  /// The key "sessionError.anotherCustomer".
  var sessionErrorAnotherCustomer: String {
    switch catalogLanguage {
    case .de: return "Dieses Gerät enthält Daten einer anderen Person. Melden Sie sich als diese an oder löschen Sie die Daten."
    case .ar: return "يحوي هذا الجهاز بيانات عميل آخر. سجّل الدخول باسمه أو امسحها أولًا."
    case .en: return "This device holds another customer's data. Sign in as them, or erase it first."
    }
  }

  /// The key "sessionError.browserSignInFailed".
  var sessionErrorBrowserSignInFailed: String {
    switch catalogLanguage {
    case .de: return "Der Browser hat die Anmeldung nicht abgeschlossen. Starten Sie sie neu."
    case .ar: return "لم يُكمل المتصفح تسجيل الدخول. ابدأه من جديد."
    case .en: return "The browser did not finish the sign-in. Start it again."
    }
  }

  /// The key "sessionError.invalidIdentity".
  var sessionErrorInvalidIdentity: String {
    switch catalogLanguage {
    case .de: return "Die Anmeldung war nicht überprüfbar. Prüfen Sie die Uhr dieses Geräts und versuchen Sie es erneut."
    case .ar: return "تعذّر التحقق من تسجيل الدخول. تحقّق من ساعة الجهاز وحاول مجددًا."
    case .en: return "The sign-in could not be verified. Check this device's clock and try again."
    }
  }

  /// The placeholder is: seconds.
  /// The key "sessionError.mustWait".
  func sessionErrorMustWait(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Zu viele falsche Codes. Versuchen Sie es in \(value1) s erneut."
    case .ar: return "محاولات خاطئة كثيرة. حاول بعد \(value1) ث."
    case .en: return "Too many wrong passcodes. Try again in \(value1) s."
    }
  }

  /// The placeholder is: shortestPasscode.
  /// The key "sessionError.passcodeTooShort".
  func sessionErrorPasscodeTooShort(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Verwenden Sie mindestens \(value1) Zeichen."
    case .ar: return "الحد الأدنى لعدد الأحرف هو \(value1)."
    case .en: return "Use \(value1) characters or more."
    }
  }

  /// The placeholder is: left.
  /// The key "sessionError.wrongPasscode".
  func sessionErrorWrongPasscode(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Code ist falsch. Verbleibende Versuche: \(value1)."
    case .ar: return "رمز الدخول خاطئ. المحاولات المتبقية: \(value1)."
    case .en: return "The passcode is wrong. Attempts left: \(value1)."
    }
  }

  private enum CatalogLanguage: String, CaseIterable {
    case en
    case de
    case ar

    private static let byTag: [String: CatalogLanguage] = ["en": .en, "de": .de, "ar": .ar]

    init(_ locale: Foundation.Locale) {
      var subtags = locale.identifier.lowercased().split { !$0.isLetter && !$0.isNumber }
      while subtags.count > 1, Self.byTag[subtags.joined(separator: "-")] == nil {
        subtags.removeLast()
      }
      self = Self.byTag[subtags.joined(separator: "-")] ?? .en
    }
  }
}
