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

extension API.Frequency: WireEnum {}
extension API.Schedule: WireSchedule {}
extension API.StandingOrder: WireStandingOrder {}
extension API.StandingOrderChange: WireStandingOrderChange {}
