import DomainInvestment
import FeatureKit
import SharedKernel

struct InvestmentsStrings: Strings {
  let locale: LocaleID

  var title: String { text(en: "Investments", de: "Depot", ar: "الاستثمارات") }
  var portfolio: String { text(en: "Portfolio", de: "Depotwert", ar: "المحفظة") }
  var holdings: String { text(en: "Your holdings", de: "Ihr Bestand", ar: "حيازاتك") }
  var market: String { text(en: "Also on offer", de: "Weitere Fonds", ar: "متاح أيضًا") }
  var noMarket: String {
    text(en: "The bank offers no funds.", de: "Die Bank bietet keine Fonds an.", ar: "لا يعرض البنك صناديق.")
  }
  var price: String { text(en: "Price", de: "Kurs", ar: "السعر") }
  var units: String { text(en: "Units", de: "Anteile", ar: "الوحدات") }
  var unitsHint: String {
    text(
      en: "Fractions work, to six places", de: "Bruchteile bis sechs Stellen sind möglich",
      ar: "تُقبل الكسور حتى ست منازل")
  }
  var value: String { text(en: "Value", de: "Wert", ar: "القيمة") }
  var cost: String { text(en: "Cost", de: "Einstand", ar: "التكلفة") }
  var gain: String { text(en: "Gain", de: "Gewinn", ar: "الربح") }
  var buy: String { text(en: "Buy", de: "Kaufen", ar: "شراء") }
  var sell: String { text(en: "Sell", de: "Verkaufen", ar: "بيع") }
  var order: String { text(en: "Order", de: "Auftrag", ar: "أمر") }
  var orders: String { text(en: "Orders", de: "Aufträge", ar: "الأوامر") }
  var noOrders: String {
    text(en: "You have placed no orders.", de: "Sie haben keine Aufträge erteilt.", ar: "لم تضع أي أمر.")
  }
  var placed: String { text(en: "Order executed.", de: "Auftrag ausgeführt.", ar: "نُفّذ الأمر.") }

  func course(days: Int, from: String, to: String) -> String {
    text(
      en: "From \(from) to \(to) over \(number(days)) days", de: "Von \(from) auf \(to) in \(number(days)) Tagen",
      ar: "من \(from) إلى \(to) خلال \(number(days)) يومًا")
  }

  func name(of side: Side) -> String { side == .buy ? buy : side == .sell ? sell : order }

  func name(of status: TradeOrder.Status) -> String {
    switch status {
    case .executed: text(en: "Executed", de: "Ausgeführt", ar: "منفّذ")
    case .settled: text(en: "Settled", de: "Abgerechnet", ar: "تمت تسويته")
    case .unknown: KitStrings(locale: locale).unknown
    }
  }
}

extension TradeProblem: Explainable {
  func explanation(_ locale: LocaleID) -> String {
    switch self {
    case .moreThanHeld(let held):
      locale.text(
        en: "You hold \(held.formatted(locale)). Enter no more than that.",
        de: "Sie besitzen \(held.formatted(locale)). Geben Sie nicht mehr ein.",
        ar: "تملك \(held.formatted(locale)). لا تُدخل أكثر من ذلك.")
    }
  }
}
