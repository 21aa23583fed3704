import DesignSystem
import DomainMoney
import DomainPayment
import FeatureKit
import SharedKernel

struct PayeeView: View {
  typealias Words = PaymentsStrings

  let host: any ScreenHost

  func detail(_ model: CachedViewModel<Payee>) -> Screen {
    screen(strings.payee, model, masks: true) { payee in
      rows(payee.name, iban: host.isRevealed ? payee.iban.grouped : payee.iban.masked, payee.currency)
      link(strings.new, id: "pay", to: ["payments", "payees", payee.id, "pay"], role: .primary)
      link(common.edit, id: "edit", to: ["payments", "payees", payee.id, "edit"], needsNetwork: true)
      link(
        strings.removePayee, id: "remove", to: ["payments", "payees", payee.id, "remove"], role: .destructive,
        needsNetwork: true)
    }
  }

  func edit(_ model: FormViewModel<SavePayeeUseCase>) -> Screen {
    form(strings.payee, model) { field, _ in
      field(\.name, common.name, id: "name")
      field(\.iban, strings.iban, id: "iban")
      field(\.currency, strings.currency, id: "currency", .choice(Payee.currencies.map { Field.Option($0, id: $0) }))
    } summary: {
      rows($0.name, iban: $0.iban.grouped, $0.currency)
    } done: { _, _ in
      success(strings.payeeSaved)
    }
  }

  func remove(_ model: ConfirmationViewModel<Payee, Nothing>) -> Screen {
    confirmation(strings.removePayee, model) {
      strings.removeAdvice($0.name)
    } done: { _ in
      strings.payeeRemoved
    }
  }

  private func rows(_ name: String, iban: String, _ currency: Currency) -> Section {
    Section {
      Row(common.name, value: name)
      Row(strings.iban, value: iban)
      Row(strings.currency, value: currency.code)
    }
  }
}
