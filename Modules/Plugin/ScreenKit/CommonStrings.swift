import DesignSystem
import DesignTokens
import Foundation
import Localization
import Operations
import ServiceErrors

/// Words that several features need.
public struct CommonStrings: Strings {
  public let locale: LocaleID

  public init(locale: LocaleID) { self.locale = locale }

  public var loading: String { text(en: "Loading…", de: "Wird geladen …", ar: "جارٍ التحميل…") }
  public var retry: String { text(en: "Try again", de: "Erneut versuchen", ar: "حاول مرة أخرى") }
  public var refresh: String { text(en: "Refresh", de: "Aktualisieren", ar: "تحديث") }
  public var reveal: String { text(en: "Show amounts", de: "Beträge zeigen", ar: "إظهار المبالغ") }
  public var hide: String { text(en: "Hide amounts", de: "Beträge verbergen", ar: "إخفاء المبالغ") }
  public var search: String { text(en: "Search", de: "Suchen", ar: "بحث") }
  public var more: String { text(en: "Show more", de: "Mehr zeigen", ar: "عرض المزيد") }
  public var noMatch: String {
    text(
      en: "Nothing matches. Try other words.", de: "Nichts gefunden. Versuchen Sie andere Worte.",
      ar: "لا نتائج. جرّب كلمات أخرى.")
  }
  public var needsNetwork: String {
    text(en: "Needs a connection", de: "Braucht eine Verbindung", ar: "يحتاج إلى اتصال")
  }
  public var review: String { text(en: "Review", de: "Prüfen", ar: "مراجعة") }
  public var confirm: String { text(en: "Confirm", de: "Bestätigen", ar: "تأكيد") }
  public var edit: String { text(en: "Edit", de: "Ändern", ar: "تعديل") }
  public var save: String { text(en: "Save", de: "Speichern", ar: "حفظ") }
  public var saved: String { text(en: "Saved.", de: "Gespeichert.", ar: "تم الحفظ.") }
  public var done: String { text(en: "Done", de: "Fertig", ar: "تم") }
  public var cancel: String { text(en: "Cancel", de: "Abbrechen", ar: "إلغاء") }
  public var dismiss: String { text(en: "Dismiss", de: "Ausblenden", ar: "إخفاء") }
  public var verify: String { text(en: "Verify", de: "Prüfen", ar: "تحقّق") }
  public var code: String {
    text(en: "Code from your authenticator", de: "Code aus Ihrer Authenticator-App", ar: "الرمز من تطبيق المصادقة")
  }
  public var checkAgain: String { text(en: "Ask the bank again", de: "Bank erneut fragen", ar: "اسأل البنك مجددًا") }
  public var reference: String { text(en: "Reference", de: "Referenz", ar: "المرجع") }
  public var amount: String { text(en: "Amount", de: "Betrag", ar: "المبلغ") }
  public var account: String { text(en: "Account", de: "Konto", ar: "الحساب") }
  public var from: String { text(en: "From", de: "Von", ar: "من") }
  public var to: String { text(en: "To", de: "An", ar: "إلى") }
  public var note: String { text(en: "Note", de: "Verwendungszweck", ar: "ملاحظة") }
  public var name: String { text(en: "Name", de: "Name", ar: "الاسم") }
  public var email: String { text(en: "Email", de: "E-Mail", ar: "البريد الإلكتروني") }
  public var username: String { text(en: "Username", de: "Benutzername", ar: "اسم المستخدم") }
  public var password: String { text(en: "Password", de: "Passwort", ar: "كلمة المرور") }
  public var newPassword: String { text(en: "New password", de: "Neues Passwort", ar: "كلمة المرور الجديدة") }
  public var passcode: String { text(en: "Passcode", de: "App-Code", ar: "رمز الدخول") }
  public var signIn: String { text(en: "Sign in", de: "Anmelden", ar: "تسجيل الدخول") }
  public var signOut: String { text(en: "Sign out", de: "Abmelden", ar: "تسجيل الخروج") }
  public var mailCode: String { text(en: "Mail me a code", de: "Code per E-Mail senden", ar: "أرسل لي رمزًا بالبريد") }
  public var mailedCode: String {
    text(en: "Code from the bank's mail", de: "Code aus der E-Mail der Bank", ar: "الرمز من رسالة البنك")
  }
  public var cancellation: String { text(en: "Cancellation", de: "Stornierung", ar: "إلغاء") }
  public var total: String { text(en: "Total", de: "Gesamt", ar: "الإجمالي") }
  public var status: String { text(en: "Status", de: "Status", ar: "الحالة") }
  public var unknown: String { text(en: "Unknown", de: "Unbekannt", ar: "غير معروف") }
  public var unconfirmed: String { text(en: "Unconfirmed", de: "Unbestätigt", ar: "غير مؤكّد") }
  public var on: String { text(en: "On", de: "An", ar: "مفعّل") }
  public var off: String { text(en: "Off", de: "Aus", ar: "متوقف") }
  public var optional: String { text(en: "Optional", de: "Optional", ar: "اختياري") }
  public var date: String { text(en: "Date", de: "Datum", ar: "التاريخ") }
  public var pending: String { text(en: "Pending operations", de: "Offene Vorgänge", ar: "عمليات معلّقة") }
  public var notDone: String { text(en: "It was not done.", de: "Es wurde nicht ausgeführt.", ar: "لم يتم التنفيذ.") }
  public var reviewAdvice: String {
    text(
      en: "Check the details, then confirm.", de: "Prüfen Sie die Angaben und bestätigen Sie.",
      ar: "راجع التفاصيل ثم أكّد.")
  }
  public var leaveWarning: String {
    text(
      en: "You have not confirmed this. Leave and discard it?",
      de: "Sie haben noch nicht bestätigt. Verlassen und verwerfen?", ar: "لم تؤكّد بعد. هل تغادر وتتجاهله؟")
  }
  public var stepUpAdvice: String {
    text(
      en: "For your safety, this needs a code.", de: "Zu Ihrer Sicherheit ist dafür ein Code nötig.",
      ar: "لحمايتك، يلزم إدخال رمز.")
  }
  public var cannotSendOffline: String {
    text(
      en: "You can fill this in, but sending it now needs a connection.",
      de: "Sie können es ausfüllen, aber zum sofortigen Senden ist eine Verbindung nötig.",
      ar: "يمكنك تعبئته، لكن إرساله الآن يحتاج إلى اتصال.")
  }
  public var queuedAdvice: String {
    text(
      en: "Queued. It will be sent when the bank can be reached.",
      de: "Vorgemerkt. Es wird gesendet, sobald die Bank erreichbar ist.",
      ar: "في الانتظار. سيُرسل عند توفّر الاتصال بالبنك.")
  }
  public var unknownAdvice: String {
    text(
      en: "Outcome unknown: the bank's reply was lost. Do not enter it again. The app will ask the bank.",
      de: "Ergebnis unbekannt: Die Antwort ging verloren. Geben Sie es nicht erneut ein. Die App fragt die Bank.",
      ar: "النتيجة غير معروفة: ضاع ردّ البنك. لا تُدخله مجددًا. سيسأل التطبيق البنك.")
  }
  public var twinWarning: String {
    text(
      en: "The very same order is still pending. If you confirm, both may be carried out.",
      de: "Derselbe Auftrag ist noch offen. Wenn Sie bestätigen, werden womöglich beide ausgeführt.",
      ar: "الطلب نفسه ما زال معلّقًا. إن أكّدت فقد يُنفَّذ الاثنان.")
  }

  public func atLeast(_ count: Int) -> String {
    text(en: "\(count) characters or more", de: "Mindestens \(count) Zeichen", ar: "الحد الأدنى لعدد الأحرف \(count)")
  }

  public func validUntil(_ time: Date) -> String {
    text(en: "Valid until \(clock(time))", de: "Gültig bis \(clock(time))", ar: "صالح حتى \(clock(time))")
  }

  public func savedAs(_ path: String) -> String {
    text(
      en: "Saved as \(path). The file is not encrypted.", de: "Gespeichert als \(path). Die Datei ist unverschlüsselt.",
      ar: "حُفظ في \(path). الملف غير مشفّر.")
  }

  func updated(_ age: TimeInterval) -> String {
    guard age >= 60 else { return text(en: "Updated just now", de: "Gerade aktualisiert", ar: "حُدّث الآن") }
    let span = Duration.seconds(age).formatted(
      .units(
        allowed: [.days, .hours, .minutes], width: .wide, maximumUnitCount: 1, fractionalPart: .hide(rounded: .down)
      ).locale(locale.foundation))
    return text(en: "Updated \(span) ago", de: "Stand: \(span) alt", ar: "حُدّث قبل \(span)")
  }

  func stale(_ age: TimeInterval) -> String {
    updated(age)
      + text(en: ". It may be out of date.", de: ". Er ist womöglich überholt.", ar: ". قد تكون البيانات قديمة.")
  }

  package func badge(for state: PendingOperation.State) -> Badge {
    switch state {
    case .queued: Badge(text(en: "Queued", de: "Vorgemerkt", ar: "في الانتظار"), tone: .accent)
    case .unknown:
      Badge(text(en: "Outcome unknown", de: "Ergebnis unbekannt", ar: "النتيجة غير معروفة"), tone: .warning)
    case .done: Badge(text(en: "Done", de: "Ausgeführt", ar: "نُفّذت"), tone: .positive)
    case .failed: Badge(text(en: "Not done", de: "Nicht ausgeführt", ar: "لم تُنفّذ"), tone: .critical)
    }
  }

  package func detail(of state: PendingOperation.State) -> String? {
    if case .failed(let error) = state { error.explanation(locale) } else { nil }
  }

  private func clock(_ time: Date) -> String {
    time.formatted(Date.FormatStyle(time: .standard, locale: locale.foundation))
  }
}
