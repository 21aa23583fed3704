import DomainPayment
import Localization
import ScreenKit

/// Words for when a payment is made.
public struct ScheduleStrings: Strings {
  public let locale: LocaleID

  public init(locale: LocaleID) { self.locale = locale }

  public var dateHint: String {
    text(
      en: "Leave empty for today, or write it like 2027-01-31", de: "Leer für heute, sonst wie 31.01.2027",
      ar: "اتركه فارغًا لليوم، أو اكتبه هكذا: 2027-01-31")
  }
  public var repeats: String { text(en: "Repeat", de: "Wiederholen", ar: "التكرار") }
  public var when: String { text(en: "When", de: "Wann", ar: "الموعد") }
  public var now: String { text(en: "Now", de: "Sofort", ar: "الآن") }
  public var scheduled: String { text(en: "Scheduled", de: "Geplant", ar: "المجدولة") }
  public var missed: String { text(en: "Missed: not enough funds", de: "Nicht gedeckt", ar: "لم تُنفّذ لنقص الرصيد") }

  public func cancel(_ name: String) -> String {
    text(en: "Cancel the order to \(name)", de: "Auftrag an \(name) löschen", ar: "إلغاء الأمر إلى \(name)")
  }

  public func name(of frequency: Schedule.Frequency) -> String {
    switch frequency {
    case .once: text(en: "Once", de: "Einmalig", ar: "مرة واحدة")
    case .weekly: text(en: "Weekly", de: "Wöchentlich", ar: "أسبوعيًا")
    case .monthly: text(en: "Monthly", de: "Monatlich", ar: "شهريًا")
    case .unknown: CommonStrings(locale: locale).unknown
    }
  }
}
