import BankKernel
import DomainMoney

extension Payee {
  init(_ wire: API.Payee) {
    self.init(id: wire.id, name: wire.name, iban: wire.iban, currency: wire.currency, version: EntityTag(wire.etag))
  }
}

extension API.PayeeDetails {
  init(_ details: Payee.Details) {
    self.init(name: details.name, iban: details.iban, currency: .init(rawValue: details.currency.code))
  }
}
