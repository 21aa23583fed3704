import DomainAccount
import DomainPayment

extension API.Payment {
  init(_ payment: Payment) {
    let schedule = payment.schedule.map { schedule in
      API.Schedule(start: schedule.start, frequency: API.Frequency(rawValue: schedule.frequency.rawValue))
    }
    self.init(
      from: payment.from.id,
      payee: payment.payee.id,
      amount: payment.amount,
      note: payment.note,
      schedule: schedule,
      bill: payment.bill?.id,
      quote: payment.quote?.id)
  }
}

extension Bill {
  init(_ wire: API.Bill) {
    self.init(
      id: wire.id, payee: wire.payee, title: wire.title, amount: wire.amount, due: wire.due, isPaid: wire.isPaid)
  }
}

extension ExchangeQuote {
  init(_ wire: API.ExchangeQuote) {
    self.init(id: wire.id, received: wire.received, rate: wire.rate, fee: wire.fee, expiresAt: wire.expiresAt)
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
  }
}
