import Localization
import ServiceErrors

extension SessionError: Explainable {
  public func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .service(let error): error.explanation(locale)
    case .wrongPasscode(let left):
      locale.text(
        en: "The passcode is wrong. Attempts left: \(left).",
        de: "Der Code ist falsch. Verbleibende Versuche: \(left).",
        ar: "رمز الدخول خاطئ. المحاولات المتبقية: \(left).")
    case .mustWait(let seconds):
      locale.text(
        en: "Too many wrong passcodes. Try again in \(seconds) s.",
        de: "Zu viele falsche Codes. Versuchen Sie es in \(seconds) s erneut.",
        ar: "محاولات خاطئة كثيرة. حاول بعد \(seconds) ث.")
    case .passcodeTooShort:
      locale.text(
        en: "Use \(Self.shortestPasscode) characters or more.",
        de: "Verwenden Sie mindestens \(Self.shortestPasscode) Zeichen.",
        ar: "الحد الأدنى لعدد الأحرف هو \(Self.shortestPasscode).")
    case .anotherCustomer:
      locale.text(
        en: "This device holds another customer's data. Sign in as them, or erase it first.",
        de: "Dieses Gerät enthält Daten einer anderen Person. Melden Sie sich als diese an oder löschen Sie die Daten.",
        ar: "يحوي هذا الجهاز بيانات عميل آخر. سجّل الدخول باسمه أو امسحها أولًا.")
    case .invalidIdentity:
      locale.text(
        en: "The sign-in could not be verified. Check this device's clock and try again.",
        de: "Die Anmeldung war nicht überprüfbar. Prüfen Sie die Uhr dieses Geräts und versuchen Sie es erneut.",
        ar: "تعذّر التحقق من تسجيل الدخول. تحقّق من ساعة الجهاز وحاول مجددًا.")
    case .browserSignInFailed:
      locale.text(
        en: "The browser did not finish the sign-in. Start it again.",
        de: "Der Browser hat die Anmeldung nicht abgeschlossen. Starten Sie sie neu.",
        ar: "لم يُكمل المتصفح تسجيل الدخول. ابدأه من جديد.")
    }
  }
}
