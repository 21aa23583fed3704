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

  /// Never shown. The words for password and passcode, with spaces between. They count as easy to guess.
  var obviousWords: String {
    switch catalogLanguage {
    case .de: return "Passwort Kennwort Zugangscode"
    case .ar: return "كلمة المرور السر رمز الدخول"
    case .en: return "password passcode"
    }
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

  /// The key "sessionError.easyToGuess".
  var sessionErrorEasyToGuess: String {
    switch catalogLanguage {
    case .de: return "Das ist zu leicht zu erraten. Verwenden Sie mindestens drei Wörter ohne Zusammenhang und keine Namen, Daten oder Folgen."
    case .ar: return "يسهل تخمين هذا. استخدم ثلاث كلمات أو أكثر لا صلة بينها، دون أسماء أو تواريخ أو تسلسلات."
    case .en: return "This is too easy to guess. Use three or more unrelated words, and no names, dates or sequences."
    }
  }

  /// The placeholder is: seconds.
  /// The key "sessionError.mustWait".
  func sessionErrorMustWait(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Zu viele falsche Codes. Versuchen Sie es in \(value1) s erneut."
    case .ar: return "محاولات خاطئة كثيرة. حاول بعد \u{2068}\(value1)\u{2069} ث."
    case .en: return "Too many wrong passcodes. Try again in \(value1) s."
    }
  }

  /// The key "sessionError.passcodeIsPassword".
  var sessionErrorPasscodeIsPassword: String {
    switch catalogLanguage {
    case .de: return "Das ist Ihr Passwort für die Bank. Wählen Sie einen App-Code, den Sie sonst nirgends verwenden."
    case .ar: return "هذه كلمة مرورك لدى البنك. اختر رمز دخول لا تستخدمه في أي مكان آخر."
    case .en: return "This is your password for the bank. Choose a passcode that you use nowhere else."
    }
  }

  /// The placeholder is: shortestPasscode.
  /// The key "sessionError.passcodeTooShort".
  func sessionErrorPasscodeTooShort(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Verwenden Sie mindestens \(value1) Zeichen."
    case .ar: return "الحد الأدنى لعدد الأحرف هو \u{2068}\(value1)\u{2069}."
    case .en: return "Use \(value1) characters or more."
    }
  }

  /// The key "sessionError.passwordIsPasscode".
  var sessionErrorPasswordIsPasscode: String {
    switch catalogLanguage {
    case .de: return "Das ist Ihr App-Code. Wählen Sie ein Passwort, das Sie sonst nirgends verwenden."
    case .ar: return "هذا رمز الدخول إلى هذا التطبيق. اختر كلمة مرور لا تستخدمها في أي مكان آخر."
    case .en: return "This is your passcode for this app. Choose a password that you use nowhere else."
    }
  }

  /// The key "sessionError.tooManyPasswords".
  var sessionErrorTooManyPasswords: String {
    switch catalogLanguage {
    case .de: return "Sie haben zu viele neue Passwörter versucht. Sperren Sie die App, entsperren Sie sie mit Ihrem App-Code und versuchen Sie es erneut."
    case .ar: return "جرّبت عددًا كبيرًا من كلمات المرور الجديدة. اقفل التطبيق، ثم افتحه برمز الدخول وحاول مرة أخرى."
    case .en: return "You have tried too many new passwords. Lock the app, unlock it with your passcode, and try again."
    }
  }

  /// The placeholder is: left.
  /// The key "sessionError.wrongPasscode".
  func sessionErrorWrongPasscode(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Code ist falsch. Verbleibende Versuche: \(value1)."
    case .ar: return "رمز الدخول خاطئ. المحاولات المتبقية: \u{2068}\(value1)\u{2069}."
    case .en: return "The passcode is wrong. Attempts left: \(value1)."
    }
  }

  /// The placeholders are: the URL found, the URL expected.
  /// The key "signIn.discoveryOfOtherIssuer".
  func signInDiscoveryOfOtherIssuer(_ value1: String, _ value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst nennt sich \(value1), nicht \(value2). Berichtigen Sie den Aussteller (issuer) im Profil der App."
    case .ar: return "تعرّف خدمة تسجيل الدخول نفسها بأنها \u{2068}\(value1)\u{2069} لا \u{2068}\(value2)\u{2069}. صحّح جهة الإصدار (issuer) في ملف إعدادات التطبيق."
    case .en: return "The sign-in service calls itself \(value1), not \(value2). Correct the issuer in the app's profile."
    }
  }

  /// The key "signIn.malformedIDToken".
  var signInMalformedIDToken: String {
    switch catalogLanguage {
    case .de: return "Das ID-Token der Anmeldung ist nicht lesbar, oder ihm fehlt eine Pflichtangabe. Wenden Sie sich an die Bank."
    case .ar: return "تعذّرت قراءة رمز الهوية أو ينقصه بيان مطلوب. تواصل مع البنك."
    case .en: return "The sign-in's ID token cannot be read, or lacks a required claim. Contact the bank."
    }
  }

  /// The key "signIn.missingIDToken".
  var signInMissingIDToken: String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst hat kein ID-Token gesendet, vielleicht fehlt dieser App der Scope openid. Wenden Sie sich an die Bank."
    case .ar: return "لم ترسل خدمة تسجيل الدخول رمز هوية، فقد لا تسمح لهذا التطبيق بالنطاق openid. تواصل مع البنك."
    case .en: return "The sign-in service sent no ID token, so it may not allow this app the openid scope. Contact the bank."
    }
  }

  /// The placeholder is: the issuer's URL.
  /// The key "signIn.noProvider".
  func signInNoProvider(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Unter \(value1) gibt es kein brauchbares OpenID-Discovery-Dokument. Prüfen Sie den Aussteller (issuer) im Profil der App."
    case .ar: return "لا توجد وثيقة اكتشاف OpenID صالحة في \u{2068}\(value1)\u{2069}. تحقّق من جهة الإصدار (issuer) في ملف إعدادات التطبيق."
    case .en: return "No usable OpenID discovery document was found at \(value1). Check the issuer in the app's profile."
    }
  }

  /// The placeholder is: the algorithm.
  /// The key "signIn.noSigningKey".
  func signInNoSigningKey(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst veröffentlicht keinen brauchbaren Schlüssel für seine \(value1)-Signatur. Wenden Sie sich an die Bank."
    case .ar: return "لا تنشر خدمة تسجيل الدخول مفتاحًا صالحًا لتوقيعها \u{2068}\(value1)\u{2069}. تواصل مع البنك."
    case .en: return "The sign-in service publishes no usable key for its \(value1) signature. Contact the bank."
    }
  }

  /// The key "signIn.outsideValidity".
  var signInOutsideValidity: String {
    switch catalogLanguage {
    case .de: return "Nach der Uhr dieses Geräts ist die Anmeldung abgelaufen oder noch nicht gültig. Prüfen Sie Datum und Uhrzeit und beginnen Sie neu."
    case .ar: return "بحسب ساعة هذا الجهاز، انتهت صلاحية تسجيل الدخول أو لم تبدأ بعد. تحقّق من التاريخ والوقت وابدأ من جديد."
    case .en: return "By this device's clock, the sign-in has expired or is not valid yet. Check the date and time, and start again."
    }
  }

  /// The key "signIn.passwordNotOffered".
  var signInPasswordNotOffered: String {
    switch catalogLanguage {
    case .de: return "Diese Bank meldet Sie nur über einen Browser an."
    case .ar: return "يتيح هذا البنك تسجيل الدخول عبر المتصفح فقط."
    case .en: return "This bank signs you in through a browser only."
    }
  }

  /// The placeholder is: the port.
  /// The key "signIn.redirectPortInUse".
  func signInRedirectPortInUse(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Die Anmeldung braucht Port \(value1) dieses Geräts, der nicht frei ist. Schließen Sie das Programm, das ihn nutzt, und versuchen Sie es erneut."
    case .ar: return "يحتاج تسجيل الدخول إلى المنفذ \u{2068}\(value1)\u{2069} على هذا الجهاز وهو غير متاح. أغلق البرنامج الذي يستخدمه وحاول مجددًا."
    case .en: return "The sign-in needs port \(value1) of this device, which is not free. Close the program that uses it, and try again."
    }
  }

  /// The placeholder is: the provider's own reason.
  /// The key "signIn.refused".
  func signInRefused(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst hat abgelehnt: \(value1)"
    case .ar: return "رفضت خدمة تسجيل الدخول: \u{2068}\(value1)\u{2069}"
    case .en: return "The sign-in service refused: \(value1)"
    }
  }

  /// The placeholder is: the status code.
  /// The key "signIn.unexpectedReply".
  func signInUnexpectedReply(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst hat unerwartet geantwortet (HTTP \(value1)), vielleicht wegen einer Firewall. Versuchen Sie es erneut oder wechseln Sie das Netz."
    case .ar: return "ردّت خدمة تسجيل الدخول ردًا غير متوقع (HTTP \u{2068}\(value1)\u{2069})، ربما بسبب جدار حماية. حاول مجددًا أو جرّب شبكة أخرى."
    case .en: return "The sign-in service gave an unexpected answer (HTTP \(value1)), perhaps from a firewall. Try again, or try another network."
    }
  }

  /// The placeholder is: the algorithm.
  /// The key "signIn.unsupportedAlgorithm".
  func signInUnsupportedAlgorithm(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Das ID-Token der Anmeldung hat das Signaturverfahren \(value1), das die App nicht annimmt. Wenden Sie sich an die Bank."
    case .ar: return "خوارزمية توقيع رمز الهوية هي \u{2068}\(value1)\u{2069}، والتطبيق لا يقبلها. تواصل مع البنك."
    case .en: return "The sign-in's ID token has the signature algorithm \(value1), which the app does not accept. Contact the bank."
    }
  }

  /// The placeholder is: the token type.
  /// The key "signIn.unsupportedTokenType".
  func signInUnsupportedTokenType(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Anmeldedienst hat ein Token des Typs \(value1) ausgestellt, die App braucht Bearer. Wenden Sie sich an die Bank."
    case .ar: return "أصدرت خدمة تسجيل الدخول رمزًا من النوع \u{2068}\(value1)\u{2069}، ويحتاج التطبيق إلى Bearer. تواصل مع البنك."
    case .en: return "The sign-in service issued a token of the type \(value1), and the app needs Bearer. Contact the bank."
    }
  }

  /// The placeholder is: the app's client id.
  /// The key "signIn.wrongAudience".
  func signInWrongAudience(_ value1: String) -> String {
    switch catalogLanguage {
    case .de: return "Das ID-Token wurde für eine andere App ausgestellt: Empfänger oder azp ist nicht \(value1). Wenden Sie sich an die Bank."
    case .ar: return "صدر رمز الهوية لتطبيق آخر، فالجهة المقصودة أو azp ليست \u{2068}\(value1)\u{2069}. تواصل مع البنك."
    case .en: return "The sign-in's ID token was issued to another app: its audience or azp is not \(value1). Contact the bank."
    }
  }

  /// The placeholders are: the URL found, the URL expected.
  /// The key "signIn.wrongIssuer".
  func signInWrongIssuer(_ value1: String, _ value2: String) -> String {
    switch catalogLanguage {
    case .de: return "Der Aussteller des ID-Tokens ist \(value1), nicht \(value2). Wenden Sie sich an die Bank."
    case .ar: return "جهة إصدار رمز الهوية هي \u{2068}\(value1)\u{2069} لا \u{2068}\(value2)\u{2069}. تواصل مع البنك."
    case .en: return "The issuer of the sign-in's ID token is \(value1), not \(value2). Contact the bank."
    }
  }

  /// The key "signIn.wrongNonce".
  var signInWrongNonce: String {
    switch catalogLanguage {
    case .de: return "Das ID-Token gehört zu einer anderen Anmeldung: Seine Nonce ist falsch. Beginnen Sie neu."
    case .ar: return "رمز الهوية يخص عملية تسجيل دخول أخرى، فقيمة nonce فيه خاطئة. ابدأ من جديد."
    case .en: return "The ID token belongs to another sign-in: its nonce is wrong. Start again."
    }
  }

  /// The key "signIn.wrongSignature".
  var signInWrongSignature: String {
    switch catalogLanguage {
    case .de: return "Die Signatur des ID-Tokens passt zu keinem Schlüssel des Anmeldedienstes. Beginnen Sie neu oder wenden Sie sich an die Bank."
    case .ar: return "لا يطابق توقيع رمز الهوية أيًّا من مفاتيح الخدمة. ابدأ من جديد أو تواصل مع البنك."
    case .en: return "The signature of the sign-in's ID token matches none of the service's keys. Start again, or contact the bank."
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
