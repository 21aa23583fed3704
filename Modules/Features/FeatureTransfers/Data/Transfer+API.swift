import DomainAccount
import DomainPayment

extension API.Transfer {
  init(_ transfer: Transfer) {
    self.init(
      from: transfer.from.id,
      to: transfer.to.id,
      amount: transfer.amount,
      note: transfer.note,
      schedule: transfer.schedule.map(API.Schedule.init),
      quote: transfer.quote?.id)
  }
}

extension API.Schedule {
  init(_ schedule: Schedule) {
    self.init(start: schedule.start, frequency: API.Frequency(rawValue: schedule.frequency.rawValue))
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
