import SharedKernel

struct RewardsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Rewards", de: "Prämien", ar: "المكافآت") }
  var points: String { text(en: "Points", de: "Punkte", ar: "النقاط") }
  var earningAdvice: String {
    text(
      en: "Your card earns a point for each dollar.", de: "Ihre Karte sammelt einen Punkt je Dollar.",
      ar: "تكسب بطاقتك نقطة عن كل دولار.")
  }
  var redeem: String { text(en: "Redeem points", de: "Punkte einlösen", ar: "استبدال النقاط") }
  var redeemed: String { text(en: "Redeemed", de: "Eingelöst", ar: "استبدال") }
  var paidOut: String { text(en: "Points redeemed.", de: "Punkte eingelöst.", ar: "استُبدلت النقاط.") }
  var history: String { text(en: "Points history", de: "Punkteverlauf", ar: "سجل النقاط") }
  var offer: String { text(en: "Offer", de: "Angebot", ar: "عرض") }
  var offers: String { text(en: "Offers", de: "Angebote", ar: "العروض") }
  var active: String { text(en: "Active", de: "Aktiv", ar: "مفعّل") }
  var activate: String { text(en: "Activate", de: "Aktivieren", ar: "تفعيل") }

  func terms(_ multiplier: Int, until day: String) -> String {
    text(
      en: "\(number(multiplier))× points until \(day)", de: "\(number(multiplier))-fache Punkte bis \(day)",
      ar: "نقاط ×\(number(multiplier)) حتى \(day)")
  }

  func held(_ points: Int) -> String {
    text(
      en: "You have \(number(points)). Each is worth a cent.",
      de: "Sie haben \(number(points)). Jeder ist einen Cent wert.", ar: "لديك \(number(points)). قيمة كل نقطة سنت.")
  }
}

extension RedemptionProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .notAllowed(let minimum, let step):
      locale.text(
        en: "Redeem \(minimum) points or more, in steps of \(step).",
        de: "Lösen Sie mindestens \(minimum) Punkte ein, in Schritten von \(step).",
        ar: "استبدل \(minimum) نقطة أو أكثر، بمضاعفات \(step).")
    case .moreThanHeld(let held):
      locale.text(
        en: "You have \(held) points. Enter no more than that.",
        de: "Sie haben \(held) Punkte. Geben Sie nicht mehr ein.", ar: "رصيد نقاطك \(held). لا تُدخل أكثر منه.")
    }
  }
}
