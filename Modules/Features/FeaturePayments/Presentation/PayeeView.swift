import BankScreens
import DomainMoney
import DomainPayment

struct PayeeView: View {
  typealias Words = PaymentsStrings
  typealias Routes = PaymentsRoute

  let host: any ScreenHost

  func detail(_ model: CachedViewModel<Payee>) -> Screen {
    maskedScreen(strings.payee, model) { payee, mask in
      let iban = mask(payee.iban.grouped, placeholder: payee.iban.masked)
      rows(payee.name, iban: iban, payee.currency)
      link(strings.new, id: "pay", to: .payPayee(id: payee.id), role: .primary)
      link(common.edit, id: "edit", to: .editPayee(id: payee.id), needsNetwork: true)
      destructiveLink(strings.removePayee, id: "remove", to: .removePayee(id: payee.id))
    }
  }

  func edit(_ model: FormViewModel<SavePayeeUseCase>) -> Screen {
    form(strings.payee, model) { field, _ in
      field(\.name, common.name, id: "name")
      field(\.iban, strings.iban, id: "iban")
      let currencies = Payee.currencies.map { Field.Option($0, id: $0) }
      field(\.currency, strings.currency, id: "currency", .choice(currencies))
    } summary: { details in
      rows(details.name, iban: details.iban.grouped, details.currency)
    } done: { _, _ in
      success(strings.payeeSaved)
    }
  }

  func remove(_ model: ConfirmationViewModel<Payee, Nothing>) -> Screen {
    confirmation(strings.removePayee, model) { payee in
      strings.removeAdvice(payee.name)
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
