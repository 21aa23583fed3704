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
      quote: payment.quote?.id)
  }
}

extension API.Schedule {
  init(_ schedule: Schedule) {
    self.init(start: schedule.start, frequency: API.Frequency(rawValue: schedule.frequency.rawValue))
  }
}

extension Bill {
  init(_ wire: API.Bill) {
    self.init(
      id: wire.id, payee: wire.payee, title: wire.title, amount: wire.amount, due: wire.due, isPaid: wire.isPaid)
  }
}

extension ExchangeQuote {
  init(_ wire: API.ExchangeQuote, for amount: Money) {
    let exchange = CurrencyExchange(sent: wire.sent ?? amount, received: wire.received, rate: wire.rate, fee: wire.fee)
    self.init(id: wire.id, exchange: exchange, expiresAt: wire.expiresAt)
  }
}

extension ScheduledPayment {
  init(_ wire: API.StandingOrder) {
    self.init(
      id: wire.id,
      recipient: wire.recipient,
      amount: wire.amount,
      frequency: Schedule.Frequency(rawValue: wire.frequency.rawValue) ?? .unknown,
      next: wire.next,
      status: Status(rawValue: wire.status.rawValue) ?? .unknown)
    note = wire.note
  }
}

extension API.StandingOrderChange {
  init(_ change: ScheduledPaymentChange) {
    self.init(amount: change.amount, note: change.note, schedule: change.schedule.map(API.Schedule.init))
  }
}
