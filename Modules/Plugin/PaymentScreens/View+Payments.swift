import DesignSystem
import DesignTokens
import DomainMoney
import DomainPayment
import FeatureInterface
import FormKit
import MoneyScreens
import Primitives
import ScreenKit

/// The parts that transfers and payments share.
extension View {
  var scheduleStrings: ScheduleStrings { ScheduleStrings(locale: locale) }

  /// The amount, and where the two currencies differ, the choice of the one that it is in.
  @ScreenBuilder
  public func amount<Draft>(
    _ field: FieldMaker<Draft>, _ path: WritableKeyPath<Draft, AmountDraft>, sending: Currency?, receiving: Currency?
  ) -> [Element] {
    let isReceived = field.draft[keyPath: path].side == AmountDraft.Side.received.rawValue
    field(path.appending(path: \.text), amountLabel(in: isReceived ? receiving : sending), id: "amount", .decimal)
    if let sending, let receiving, sending != receiving {
      let sides = choice(of: AmountDraft.Side.allCases) { side in
        side == .sent ? scheduleStrings.sideSent(sending.code) : scheduleStrings.sideReceived(receiving.code)
      }
      field(path.appending(path: \.side), scheduleStrings.side, id: "currency", sides)
    }
  }

  /// The fields that say when to pay.
  @ScreenBuilder
  public func timing<Draft>(_ field: FieldMaker<Draft>, _ path: WritableKeyPath<Draft, TimingDraft>) -> [Element] {
    let frequencies = choice(of: Schedule.Frequency.offered, label: scheduleStrings.name)
    field.day(path.appending(path: \.date), common.date, id: "date", hint: scheduleStrings.dateHint)
    field(path.appending(path: \.frequency), scheduleStrings.repeats, id: "repeat", frequencies)
  }

  /// When a payment is made, for its review and its receipt.
  public func row(when schedule: Schedule?) -> Row {
    let value = schedule.map { describe($0.start, $0.frequency) } ?? scheduleStrings.now
    return Row(scheduleStrings.when, value: value)
  }

  /// Payments that the bank will make later, each with a button to cancel it.
  /// - Parameter change: The screen that changes a payment, given its id.
  @ScreenBuilder
  public func scheduledList(
    _ scheduled: [ScheduledPayment], _ mask: Mask, change: ((String) -> Routes)? = nil,
    cancel: @escaping @MainActor (ScheduledPayment) async -> Void
  ) -> [Element] {
    Section(scheduleStrings.scheduled) {
      for (number, payment) in scheduled.numbered {
        Row(
          payment.recipient,
          detail: describe(payment.next, payment.frequency),
          value: mask(payment.amount),
          symbol: .calendar,
          badge: payment.status == .missed ? Badge(scheduleStrings.missed, tone: .critical) : nil)
        if let change {
          let label = scheduleStrings.changeTo(payment.recipient)
          link(label, id: "scheduled-\(number)", to: change(payment.id), needsNetwork: true)
        }
        destructiveButton(
          scheduleStrings.cancel(payment.recipient), id: "unschedule-\(number)", title: scheduleStrings.end,
          consequence: scheduleStrings.endAdvice(payment.recipient, describe(payment.next, payment.frequency)),
          unavailableBecause: offline
        ) {
          await cancel(payment)
        }
      }
    }
  }

  private func describe(_ day: Day, _ frequency: Schedule.Frequency) -> String {
    "\(text(day)) · \(scheduleStrings.name(of: frequency))"
  }
}
