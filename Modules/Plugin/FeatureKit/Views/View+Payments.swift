import DesignSystem
import DesignTokens
import DomainPayment

/// The parts that transfers and payments share.
extension View {
  @ScreenBuilder
  public func timing<Draft>(_ field: FieldMaker<Draft>, _ path: WritableKeyPath<Draft, TimingDraft>) -> [Element] {
    field(path.appending(path: \.date), common.date, id: "date", hint: common.dateHint)
    field(
      path.appending(path: \.frequency), common.repeats, id: "repeat",
      choice(of: Schedule.Frequency.offered, label: common.name))
  }

  public func row(when schedule: Schedule?) -> Row {
    Row(common.when, value: schedule.map { "\(text($0.start)) · \(common.name(of: $0.frequency))" } ?? common.now)
  }

  @ScreenBuilder
  public func list(_ scheduled: [ScheduledPayment], cancel: @escaping @MainActor (ScheduledPayment) async -> Void)
    -> [Element]
  {
    Section(common.scheduled) {
      for (number, payment) in scheduled.numbered {
        Row(
          payment.recipient, detail: "\(text(payment.next)) · \(common.name(of: payment.frequency))",
          value: masked(payment.amount),
          symbol: .calendar, badge: payment.status == .missed ? Badge(common.missed, tone: .critical) : nil)
        Button(
          common.cancel(payment.recipient), id: "unschedule-\(number)", role: .destructive, unavailableBecause: offline
        ) { await cancel(payment) }
      }
    }
  }
}
