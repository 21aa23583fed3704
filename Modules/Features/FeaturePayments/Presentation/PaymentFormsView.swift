import Branding
import DesignSystem
import DesignTokens
import DomainMoney
import DomainPayment
import FeatureInterface
import FormKit
import MoneyScreens
import PaymentScreens
import ScreenKit

struct PaymentFormsView: View {
  typealias Words = PaymentsStrings

  let host: any ScreenHost

  func pay(_ model: FormViewModel<PayUseCase>) -> Screen {
    form(strings.new, model, needsNetwork: false) { field, parties in
      if offline != nil { Notice(strings.offlineAdvice(Brand.stepUpLimit(in: locale)), tone: .warning) }
      field(\.payee, strings.payee, id: "payee", payeeChoice(parties.payees))
      field(\.from, common.from, id: "from", choice(of: parties.accounts))
      field(\.amount, common.amount, id: "amount", .decimal)
      field(\.note, common.note, id: "note", hint: common.optional)
      timing(field, \.timing)
    } summary: { payment in
      summary(of: payment)
    } done: { payment, receipt in
      notice(for: payment, receipt)
    }
  }

  func payBill(_ model: FormViewModel<PayBillUseCase>) -> Screen {
    form(strings.payBill, model) { field, source in
      let bill = source.bill
      Hero(bill.title, figure: text(bill.amount), detail: strings.due(text(bill.due)))
      field(\.self, common.from, id: "from", choice(of: source.parties.accounts))
    } summary: { payment in
      summary(of: payment)
    } done: { payment, receipt in
      notice(for: payment, receipt)
    }
  }

  private func payeeChoice(_ payees: [Payee]) -> Field.Kind {
    .choice(payees.map { Field.Option("\($0.name) (\($0.currency.code))", id: $0.id) })
  }

  @ScreenBuilder
  private func summary(of payment: Payment) -> [Element] {
    Hero(payment.payee.name, figure: text(payment.amount), detail: payment.payee.iban.grouped)
    Section {
      row(common.from, payment.from)
      row(when: payment.schedule)
      if let note = payment.note { Row(common.note, value: note) }
      if let quote = payment.quote {
        Row(strings.theyGet, value: text(quote.received))
        Row(strings.rate, detail: common.validUntil(quote.expiresAt), value: quote.rate.formatted(locale))
        Row(strings.fee, value: text(quote.fee))
      }
      if let total = payment.totalWithFee { Row(common.total, value: text(total)) }
    }
  }

  private func notice(for payment: Payment, _ receipt: PaymentReceipt) -> Notice {
    let message = payment.schedule == nil ? strings.sent : strings.scheduled
    return success(message, reference: receipt.reference)
  }
}
