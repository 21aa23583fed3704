// swift-format-ignore-file
// Written by `lintel sync` from Localizable.xcstrings. Change that file, not this one.

import Foundation

/// The strings of FeatureAuthentication. A missing translation falls back to the first language.
struct AuthenticationStrings: Sendable {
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

  var browserAdvice: String {
    switch catalogLanguage {
    case .de: return "Öffnen Sie diese Adresse in einem Browser auf diesem Gerät:"
    case .ar: return "افتح هذا العنوان في متصفح على هذا الجهاز:"
    case .en: return "Open this address in a browser on this device:"
    }
  }

  var browserClosingMessage: String {
    switch catalogLanguage {
    case .de: return "Sie können zur App zurückkehren."
    case .ar: return "يمكنك العودة إلى التطبيق."
    case .en: return "You can return to the app."
    }
  }

  var browserOnly: String {
    switch catalogLanguage {
    case .de: return "Ihre Bank meldet Sie auf ihrer eigenen Seite im Browser an."
    case .ar: return "يسجّل بنكك دخولك على صفحته في المتصفح."
    case .en: return "Your bank signs you in on its own page, in a browser."
    }
  }

  var choosePasscode: String {
    switch catalogLanguage {
    case .de: return "App-Code wählen"
    case .ar: return "اختر رمز دخول"
    case .en: return "Choose a passcode"
    }
  }

  var discard: String {
    switch catalogLanguage {
    case .de: return "Verwerfen und abmelden"
    case .ar: return "تجاهلها واخرج"
    case .en: return "Discard them and sign out"
    }
  }

  var erase: String {
    switch catalogLanguage {
    case .de: return "Gerätedaten löschen"
    case .ar: return "مسح بيانات الجهاز"
    case .en: return "Erase this device"
    }
  }

  var eraseWarning: String {
    switch catalogLanguage {
    case .de: return "Das löscht die Daten der App, auch ungesendete Vorgänge. Nur der Widerruf einer Einwilligung bleibt für Ihre nächste Anmeldung erhalten. Ihre Konten bleiben unverändert."
    case .ar: return "يمسح هذا ما يحفظه التطبيق هنا، ومنه العمليات غير المرسلة. يُحفظ سحب الموافقة وحده لدخولك التالي. تبقى حساباتك كما هي."
    case .en: return "This erases what the app keeps here, with any unsent operations. Only the withdrawal of a consent is kept for your next sign-in. Your accounts stay as they are."
    }
  }

  var forgotPasscode: String {
    switch catalogLanguage {
    case .de: return "App-Code vergessen?"
    case .ar: return "نسيت رمز الدخول؟"
    case .en: return "Forgot your passcode?"
    }
  }

  var forgotPassword: String {
    switch catalogLanguage {
    case .de: return "Passwort vergessen?"
    case .ar: return "نسيت كلمة المرور؟"
    case .en: return "Forgot your password?"
    }
  }

  var keep: String {
    switch catalogLanguage {
    case .de: return "Für die nächste Anmeldung behalten"
    case .ar: return "احتفظ بها لدخولي التالي"
    case .en: return "Keep them for my next sign-in"
    }
  }

  var lockNow: String {
    switch catalogLanguage {
    case .de: return "Jetzt sperren"
    case .ar: return "اقفل الآن"
    case .en: return "Lock now"
    }
  }

  var lockedWhenIdle: String {
    switch catalogLanguage {
    case .de: return "Nach fünf Minuten ohne Eingabe gesperrt."
    case .ar: return "أُقفل بعد خمس دقائق دون استخدام."
    case .en: return "Locked after five idle minutes."
    }
  }

  var newPasscode: String {
    switch catalogLanguage {
    case .de: return "Neuer App-Code"
    case .ar: return "رمز الدخول الجديد"
    case .en: return "New passcode"
    }
  }

  var notRevoked: String {
    switch catalogLanguage {
    case .de: return "Sie sind hier abgemeldet, doch die Bank weiß es nicht. Entfernen Sie das Gerät später in den Einstellungen."
    case .ar: return "خرجت من هذا الجهاز دون إبلاغ البنك. ألغِ الجهاز من الإعدادات عند دخولك التالي."
    case .en: return "You are signed out here, but the bank was not told. Revoke this device in Settings when you next sign in."
    }
  }

  var passcodeAdvice: String {
    switch catalogLanguage {
    case .de: return "Er verschlüsselt Ihre Daten auf diesem Gerät und öffnet sie offline."
    case .ar: return "يشفّر بياناتك على هذا الجهاز ويفتحها دون اتصال."
    case .en: return "It encrypts your data on this device, and opens it offline."
    }
  }

  /// The key "reasonExplanation.clockMovedBack".
  var reasonExplanationClockMovedBack: String {
    switch catalogLanguage {
    case .de: return "Die Uhr dieses Geräts wurde zurückgestellt. Melden Sie sich an."
    case .ar: return "رجعت ساعة الجهاز إلى الوراء. سجّل الدخول لرؤية بياناتك."
    case .en: return "This device's clock has moved back. Sign in to see your data."
    }
  }

  /// The key "reasonExplanation.tooLongOffline".
  var reasonExplanationTooLongOffline: String {
    switch catalogLanguage {
    case .de: return "Die Bank war sieben Tage nicht erreichbar. Melden Sie sich an."
    case .ar: return "لم يتم الاتصال بالبنك منذ سبعة أيام. سجّل الدخول لرؤية بياناتك."
    case .en: return "The bank has not been reached for seven days. Sign in to see your data."
    }
  }

  var register: String {
    switch catalogLanguage {
    case .de: return "Konto eröffnen"
    case .ar: return "فتح حساب"
    case .en: return "Open an account"
    }
  }

  var resetAdvice: String {
    switch catalogLanguage {
    case .de: return "Falls es diesen Benutzer gibt, ist ein Code per E-Mail unterwegs."
    case .ar: return "إن كان الاسم لعميل، فقد أُرسل رمز بالبريد."
    case .en: return "If that is a customer's username, a code is in the mail."
    }
  }

  var resetDone: String {
    switch catalogLanguage {
    case .de: return "Ihr Passwort ist geändert, und alle Geräte sind abgemeldet."
    case .ar: return "تغيّرت كلمة المرور وسُجّل خروج كل الأجهزة."
    case .en: return "Your password is changed, and every device is signed out."
    }
  }

  var resetTitle: String {
    switch catalogLanguage {
    case .de: return "Passwort zurücksetzen"
    case .ar: return "إعادة تعيين كلمة المرور"
    case .en: return "Reset your password"
    }
  }

  var sendFirst: String {
    switch catalogLanguage {
    case .de: return "Senden, dann abmelden"
    case .ar: return "أرسلها ثم اخرج"
    case .en: return "Send them, then sign out"
    }
  }

  var session: String {
    switch catalogLanguage {
    case .de: return "Sperren oder abmelden"
    case .ar: return "القفل أو تسجيل الخروج"
    case .en: return "Lock or sign out"
    }
  }

  var signOutAdvice: String {
    switch catalogLanguage {
    case .de: return "Beim Abmelden werden Ihre Daten von diesem Gerät gelöscht."
    case .ar: return "تسجيل الخروج يمسح بياناتك من هذا الجهاز."
    case .en: return "Signing out erases your data from this device."
    }
  }

  var signedIn: String {
    switch catalogLanguage {
    case .de: return "Sie sind auf diesem Gerät angemeldet."
    case .ar: return "أنت مسجّل الدخول على هذا الجهاز."
    case .en: return "You are signed in on this device."
    }
  }

  var signedOut: String {
    switch catalogLanguage {
    case .de: return "Sie sind abgemeldet."
    case .ar: return "تم تسجيل خروجك."
    case .en: return "You are signed out."
    }
  }

  var stay: String {
    switch catalogLanguage {
    case .de: return "30 Tage angemeldet bleiben"
    case .ar: return "البقاء مسجّلًا 30 يومًا"
    case .en: return "Stay signed in for 30 days"
    }
  }

  var unlock: String {
    switch catalogLanguage {
    case .de: return "Entsperren"
    case .ar: return "فتح القفل"
    case .en: return "Unlock"
    }
  }

  var unopenable: String {
    switch catalogLanguage {
    case .de: return "Die Daten lassen sich nicht öffnen: Der Schlüssel ist beschädigt oder gesperrt. Löschen Sie sie und melden Sie sich an."
    case .ar: return "تعذّر فتح البيانات: المفتاح تالف أو نفدت المحاولات. امسحها وسجّل الدخول مجددًا."
    case .en: return "The data on this device cannot be opened: its key is damaged, or out of attempts. Erase it and sign in again."
    }
  }

  var unseenResults: String {
    switch catalogLanguage {
    case .de: return "Die Startseite zeigt, wie einige Vorgänge ausgegangen sind. Beim Abmelden wird diese Liste entfernt."
    case .ar: return "تعرض الشاشة الرئيسية نتائج بعض العمليات. تسجيل الخروج يزيل هذه القائمة."
    case .en: return "The home screen lists how some operations ended. Signing out removes that list."
    }
  }

  /// The placeholder is: count.
  func unsettled(_ value1: Int) -> String {
    switch catalogLanguage {
    case .de: return "Von der Bank nicht bestätigte Vorgänge: \(catalogNumber(value1))."
    case .ar: return "عمليات لم يؤكّدها البنك: \(catalogNumber(value1))."
    case .en: return "Operations that the bank has not confirmed: \(catalogNumber(value1))."
    }
  }

  var useBrowser: String {
    switch catalogLanguage {
    case .de: return "Im Browser anmelden"
    case .ar: return "الدخول عبر المتصفح"
    case .en: return "Sign in with a browser"
    }
  }

  var waitForBrowser: String {
    switch catalogLanguage {
    case .de: return "Auf den Browser warten"
    case .ar: return "انتظار المتصفح"
    case .en: return "Wait for the browser"
    }
  }

  var withdrawalIsKept: String {
    switch catalogLanguage {
    case .de: return "Die Bank hat den Widerruf Ihrer Einwilligung noch nicht erhalten, Ihre anderen Geräte kennen ihn also nicht. Er wird nie verworfen. Senden Sie ihn jetzt, sonst wird er bei Ihrer nächsten Anmeldung hier gesendet."
    case .ar: return "لم يستلم البنك سحب موافقتك بعد، لذا لا تعلم به أجهزتك الأخرى. لا يُتجاهل السحب أبدًا. أرسله الآن، وإلا فسيُرسل عند دخولك التالي هنا."
    case .en: return "The bank does not have your withdrawal of a consent yet, so your other devices do not know of it. It is never discarded. Send it now, or it is sent when you next sign in here."
    }
  }

  private func catalogNumber(_ value: Int) -> String {
    value.formatted(.number.locale(catalogLocale))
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
