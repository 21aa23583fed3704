import DomainAccount
import DomainMoney
import DomainPayment

extension API.Payment {
  init(_ payment: Payment) {
    self.init(
      from: payment.from.id,
      payee: payment.payee.id,
      amount: payment.amount,
      note: payment.note,
      schedule: payment.schedule.map(API.Schedule.init),
      bill: payment.bill?.id,
      quote: payment.quote?.id,
      payeeIban: payment.payee.iban)
  }
}

extension Bill {
  init(_ wire: API.Bill) {
    self.init(
      id: wire.id,
      payee: wire.payee,
      title: wire.title,
      amount: wire.amount,
      due: wire.due,
      isPaid: wire.isPaid)
  }
}

extension ExchangeQuote {
  init(_ wire: API.ExchangeQuote, for amount: Money) {
    let exchange = CurrencyExchange(
      sent: wire.sent ?? amount,
      received: wire.received,
      rate: wire.rate,
      fee: wire.fee)
    self.init(id: wire.id, exchange: exchange, expiresAt: wire.expiresAt)
  }
}

extension API.Frequency: WireEnum {}
extension API.Schedule: WireSchedule {}
extension API.StandingOrder: WireStandingOrder {}
extension API.StandingOrderChange: WireStandingOrderChange {}
