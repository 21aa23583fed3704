import DesignTokens
import SharedKernel

struct SettingsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Settings", de: "Einstellungen", ar: "الإعدادات") }
  var profile: String { text(en: "Profile", de: "Profil", ar: "الملف الشخصي") }
  var phone: String { text(en: "Phone", de: "Telefon", ar: "الهاتف") }
  var address: String { text(en: "Address", de: "Anschrift", ar: "العنوان") }
  var appearance: String { text(en: "Language and theme", de: "Sprache und Darstellung", ar: "اللغة والمظهر") }
  var language: String { text(en: "Language", de: "Sprache", ar: "اللغة") }
  var theme: String { text(en: "Theme", de: "Darstellung", ar: "المظهر") }
  var system: String { text(en: "As the system", de: "Wie das System", ar: "حسب النظام") }
  var security: String { text(en: "Security", de: "Sicherheit", ar: "الأمان") }
  var changePassword: String { text(en: "Change password", de: "Passwort ändern", ar: "تغيير كلمة المرور") }
  var passwordChanged: String {
    text(
      en: "Your password is changed, and your other devices are signed out.",
      de: "Ihr Passwort ist geändert, und Ihre anderen Geräte sind abgemeldet.",
      ar: "تغيّرت كلمة المرور وسُجّل خروج أجهزتك الأخرى.")
  }
  var changePasscode: String { text(en: "Change passcode", de: "App-Code ändern", ar: "تغيير رمز الدخول") }
  var newPasscode: String { text(en: "New passcode", de: "Neuer App-Code", ar: "رمز الدخول الجديد") }
  var devices: String { text(en: "Devices", de: "Geräte", ar: "الأجهزة") }
  var thisDevice: String { text(en: "This device", de: "Dieses Gerät", ar: "هذا الجهاز") }
  var revoke: String { text(en: "Revoke device", de: "Gerät entfernen", ar: "إلغاء الجهاز") }
  var revokeAdvice: String {
    text(
      en: "That device will have to sign in again.", de: "Dieses Gerät muss sich danach neu anmelden.",
      ar: "سيحتاج ذلك الجهاز إلى تسجيل الدخول مجددًا.")
  }
  var revokeOwnAdvice: String {
    text(
      en: "This is the device that you are using. You will have to sign in again.",
      de: "Das ist das Gerät, das Sie gerade nutzen. Sie müssen sich neu anmelden.",
      ar: "هذا هو الجهاز الذي تستخدمه. ستحتاج إلى تسجيل الدخول مجددًا.")
  }
  var revoked: String { text(en: "The device is signed out.", de: "Das Gerät ist abgemeldet.", ar: "سُجّل خروج الجهاز.") }
  var privacy: String { text(en: "Privacy", de: "Datenschutz", ar: "الخصوصية") }
  var consents: String { text(en: "Consents", de: "Einwilligungen", ar: "الموافقات") }
  var export: String { text(en: "Export my data", de: "Meine Daten exportieren", ar: "تصدير بياناتي") }
  var exportAdvice: String {
    text(
      en: "This saves your profile, accounts and history as a JSON file.",
      de: "Das speichert Profil, Konten und Umsätze als JSON-Datei.", ar: "يحفظ هذا ملفك وحساباتك وسجلّك في ملف JSON.")
  }
  var erasure: String { text(en: "Ask for erasure", de: "Löschung beantragen", ar: "طلب المحو") }
  var erasureAdvice: String {
    text(
      en: "The bank answers within 30 days. It must keep some records by law.",
      de: "Die Bank antwortet binnen 30 Tagen. Manches muss sie gesetzlich aufbewahren.",
      ar: "يردّ البنك خلال 30 يومًا، ويُلزمه القانون بحفظ بعض السجلات.")
  }
  var erasureAsked: String {
    text(en: "The bank has your request.", de: "Die Bank hat Ihren Antrag erhalten.", ar: "استلم البنك طلبك.")
  }

  func erasureDue(_ day: String) -> String {
    text(
      en: "You have asked for erasure. The bank answers by \(day).",
      de: "Sie haben die Löschung beantragt. Die Bank antwortet bis \(day).", ar: "طلبت المحو. يردّ البنك قبل \(day).")
  }

  func signedIn(_ day: String) -> String {
    text(en: "Signed in on \(day)", de: "Angemeldet am \(day)", ar: "سجّل الدخول في \(day)")
  }

  func version(_ version: String) -> String {
    text(en: "App version \(version)", de: "App-Version \(version)", ar: "إصدار التطبيق \(version)")
  }

  /// In that language, so that whoever chose the wrong one can find their way back.
  func ownName(of language: Language) -> String {
    (LocaleID(language.rawValue) ?? locale).text(en: "English", de: "Deutsch", ar: "العربية")
  }

  func name(of theme: Theme) -> String {
    switch theme {
    case .light: text(en: "Light", de: "Hell", ar: "فاتح")
    case .dark: text(en: "Dark", de: "Dunkel", ar: "داكن")
    case .highContrast: text(en: "High contrast", de: "Hoher Kontrast", ar: "تباين عالٍ")
    }
  }

  func name(ofConsent purpose: String) -> String {
    switch purpose {
    case "analytics":
      text(en: "Share which screens I use", de: "Genutzte Seiten mitteilen", ar: "مشاركة الشاشات التي أستخدمها")
    case "diagnostics": text(en: "Send crash reports", de: "Absturzberichte senden", ar: "إرسال تقارير الأعطال")
    case "marketing": text(en: "Receive offers by mail", de: "Angebote per E-Mail erhalten", ar: "تلقّي العروض بالبريد")
    default: purpose
    }
  }
}

extension SettingsProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .notAPhone:
      locale.text(
        en: "Write the number like +1 555 0100.", de: "Schreiben Sie die Nummer wie +1 555 0100.",
        ar: "اكتب الرقم هكذا: +1 555 0100.")
    case .unchanged:
      locale.text(
        en: "That is the current one. Choose another.", de: "Das ist das bisherige. Wählen Sie ein anderes.",
        ar: "هذا هو الحالي. اختر غيره.")
    }
  }
}
