import DesignSystem
import DesignTokens
import DomainMoney
import DomainPayment
import FeatureKit

struct PaymentsView: View {
  typealias Words = PaymentsStrings

  let host: any ScreenHost

  func overview(_ model: PaymentsViewModel) -> Screen {
    screen(strings.title, model, empty: strings.noPayees, masks: true) { payees, bills, scheduled in
      outcome(of: model)
      link(strings.new, id: "new", to: ["payments", "new"], role: .primary)
      Section(strings.bills) { rows(bills) }
      Section(strings.payees) {
        for (number, payee) in payees.numbered {
          Row(
            payee.name, detail: payee.iban.masked, value: payee.currency.code, symbol: .person,
            action: go("payee-\(number)", to: ["payments", "payees", payee.id]))
        }
      }
      list(scheduled, cancel: model.send)
    } actions: {
      link(strings.addPayee, id: "add-payee", to: ["payments", "payees", "new"], needsNetwork: true)
    }
  }

  func billsDue(_ model: CachedViewModel<[Bill]>) -> Screen { tile(model, content: rows) }

  func pay(_ model: FormViewModel<PayUseCase>) -> Screen {
    form(strings.new, model, needsNetwork: false) { field, source in
      if offline != nil { Notice(strings.offlineAdvice, tone: .warning) }
      field(
        \.payee, strings.payee, id: "payee",
        .choice(source.payees.map { Field.Option("\($0.name) (\($0.currency.code))", id: $0.id) }))
      field(\.from, common.from, id: "from", choice(of: source.accounts))
      field(\.amount, common.amount, id: "amount", .decimal)
      field(\.note, common.note, id: "note", hint: common.optional)
      timing(field, \.timing)
    } summary: {
      summary($0)
    } done: {
      done($0, $1)
    }
  }

  func bill(_ model: FormViewModel<PayBillUseCase>) -> Screen {
    form(strings.payBill, model) { field, source in
      Hero(source.bill.title, figure: text(source.bill.amount), detail: strings.due(text(source.bill.due)))
      field(\.self, common.from, id: "from", choice(of: source.accounts))
    } summary: {
      summary($0)
    } done: {
      done($0, $1)
    }
  }

  @ScreenBuilder
  private func rows(_ bills: [Bill]) -> [Element] {
    for (number, bill) in bills.numbered {
      Row(
        bill.title, detail: strings.due(text(bill.due)), value: masked(bill.amount), symbol: .document,
        action: go("bill-\(number)", to: ["payments", "bills", bill.id]))
    }
  }

  @ScreenBuilder
  private func summary(_ payment: Payment) -> [Element] {
    Hero(payment.payee.name, figure: text(payment.amount), detail: payment.payee.iban.grouped)
    Section {
      row(common.from, payment.from)
      row(when: payment.schedule)
      if let note = payment.note { Row(common.note, value: note) }
      if let quote = payment.quote {
        Row(strings.theyGet, value: text(quote.received))
        Row(strings.rate, detail: common.validUntil(quote.expiresAt), value: quote.rate.formatted(locale))
        Row(strings.fee, value: text(quote.fee))
        if let total = try? payment.amount.adding(quote.fee) { Row(common.total, value: text(total)) }
      }
    }
  }

  private func done(_ payment: Payment, _ receipt: PaymentReceipt) -> Notice {
    success(payment.schedule == nil ? strings.sent : strings.scheduled, reference: receipt.reference)
  }
}
