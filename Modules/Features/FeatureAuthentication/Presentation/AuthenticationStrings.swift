import SharedKernel

struct AuthenticationStrings: Strings {
  let locale: LocaleID

  var session: String { text(en: "Session", de: "Sitzung", ar: "الجلسة") }
  var stay: String {
    text(en: "Stay signed in for 30 days", de: "30 Tage angemeldet bleiben", ar: "البقاء مسجّلًا 30 يومًا")
  }
  var useBrowser: String { text(en: "Sign in with a browser", de: "Im Browser anmelden", ar: "الدخول عبر المتصفح") }
  var browserAdvice: String {
    text(
      en: "Open this address in a browser on this device:",
      de: "Öffnen Sie diese Adresse in einem Browser auf diesem Gerät:", ar: "افتح هذا العنوان في متصفح على هذا الجهاز:"
    )
  }
  var waitForBrowser: String { text(en: "Wait for the browser", de: "Auf den Browser warten", ar: "انتظار المتصفح") }
  var browserFarewell: String {
    text(en: "You can return to the app.", de: "Sie können zur App zurückkehren.", ar: "يمكنك العودة إلى التطبيق.")
  }
  var forgotPassword: String { text(en: "Forgot your password?", de: "Passwort vergessen?", ar: "نسيت كلمة المرور؟") }
  var register: String { text(en: "Open an account", de: "Konto eröffnen", ar: "فتح حساب") }
  var choosePasscode: String { text(en: "Choose a passcode", de: "App-Code wählen", ar: "اختر رمز دخول") }
  var passcodeAdvice: String {
    text(
      en: "It encrypts your data on this device, and opens it offline.",
      de: "Er verschlüsselt Ihre Daten auf diesem Gerät und öffnet sie offline.",
      ar: "يشفّر بياناتك على هذا الجهاز ويفتحها دون اتصال.")
  }
  var unlock: String { text(en: "Unlock", de: "Entsperren", ar: "فتح القفل") }
  var lockedWhenIdle: String {
    text(
      en: "Locked after five idle minutes.", de: "Nach fünf Minuten ohne Eingabe gesperrt.",
      ar: "أُقفل بعد خمس دقائق دون استخدام.")
  }
  var forgotPasscode: String { text(en: "Forgot your passcode?", de: "App-Code vergessen?", ar: "نسيت رمز الدخول؟") }
  var unopenable: String {
    text(
      en:
        "The data on this device cannot be opened: its key is damaged, or out of attempts. Erase it and sign in again.",
      de:
        "Die Daten lassen sich nicht öffnen: Der Schlüssel ist beschädigt oder gesperrt. Löschen Sie sie und melden Sie sich an.",
      ar: "تعذّر فتح البيانات: المفتاح تالف أو نفدت المحاولات. امسحها وسجّل الدخول مجددًا.")
  }
  var erase: String { text(en: "Erase this device", de: "Gerätedaten löschen", ar: "مسح بيانات الجهاز") }
  var eraseWarning: String {
    text(
      en: "This erases all that the app keeps here, with any unsent operations. Your accounts stay as they are.",
      de: "Das löscht alle Daten der App, auch ungesendete Vorgänge. Ihre Konten bleiben unverändert.",
      ar: "يمسح هذا كل ما يحفظه التطبيق هنا، ومنه العمليات غير المرسلة. تبقى حساباتك كما هي.")
  }
  var signedIn: String {
    text(
      en: "You are signed in on this device.", de: "Sie sind auf diesem Gerät angemeldet.",
      ar: "أنت مسجّل الدخول على هذا الجهاز.")
  }
  var lockNow: String { text(en: "Lock now", de: "Jetzt sperren", ar: "اقفل الآن") }
  var signOutAdvice: String {
    text(
      en: "Signing out erases your data from this device.",
      de: "Beim Abmelden werden Ihre Daten von diesem Gerät gelöscht.", ar: "تسجيل الخروج يمسح بياناتك من هذا الجهاز.")
  }
  var sendFirst: String { text(en: "Send them, then sign out", de: "Senden, dann abmelden", ar: "أرسلها ثم اخرج") }
  var keep: String {
    text(en: "Keep them for my next sign-in", de: "Für die nächste Anmeldung behalten", ar: "احتفظ بها لدخولي التالي")
  }
  var discard: String { text(en: "Discard them and sign out", de: "Verwerfen und abmelden", ar: "تجاهلها واخرج") }
  var signedOut: String { text(en: "You are signed out.", de: "Sie sind abgemeldet.", ar: "تم تسجيل خروجك.") }
  var notRevoked: String {
    text(
      en: "You are signed out here, but the bank was not told. Revoke this device in Settings when you next sign in.",
      de: "Sie sind hier abgemeldet, doch die Bank weiß es nicht. Entfernen Sie das Gerät später in den Einstellungen.",
      ar: "خرجت من هذا الجهاز دون إبلاغ البنك. ألغِ الجهاز من الإعدادات عند دخولك التالي.")
  }
  var resetTitle: String { text(en: "Reset your password", de: "Passwort zurücksetzen", ar: "إعادة تعيين كلمة المرور") }
  var resetAdvice: String {
    text(
      en: "If that is a customer's username, a code is in the mail.",
      de: "Falls es diesen Benutzer gibt, ist ein Code per E-Mail unterwegs.",
      ar: "إن كان الاسم لعميل، فقد أُرسل رمز بالبريد.")
  }
  var resetDone: String {
    text(
      en: "Your password is changed, and every device is signed out.",
      de: "Ihr Passwort ist geändert, und alle Geräte sind abgemeldet.", ar: "تغيّرت كلمة المرور وسُجّل خروج كل الأجهزة.")
  }

  func unsettled(_ count: Int) -> String {
    text(
      en: "Operations that the bank has not confirmed: \(number(count)).",
      de: "Von der Bank nicht bestätigte Vorgänge: \(number(count)).", ar: "عمليات لم يؤكّدها البنك: \(number(count)).")
  }

  func explain(_ reason: SessionState.SignInReason) -> String {
    switch reason {
    case .sessionEnded: ServiceError.signInNeeded.explanation(locale)
    case .tooLongOffline:
      text(
        en: "The bank has not been reached for seven days. Sign in to see your data.",
        de: "Die Bank war sieben Tage nicht erreichbar. Melden Sie sich an.",
        ar: "لم يتم الاتصال بالبنك منذ سبعة أيام. سجّل الدخول لرؤية بياناتك.")
    case .clockMovedBack:
      text(
        en: "This device's clock has moved back. Sign in to see your data.",
        de: "Die Uhr dieses Geräts wurde zurückgestellt. Melden Sie sich an.",
        ar: "رجعت ساعة الجهاز إلى الوراء. سجّل الدخول لرؤية بياناتك.")
    }
  }
}
