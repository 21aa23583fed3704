import DesignSystem
import DomainMoney
import DomainPayment
import FeatureInterface
import FormKit
import Forms
import MoneyScreens
import Operations
import Primitives
import Queries
import ScreenKit

extension FormViewModel where Rules == ChangeScheduledPaymentUseCase {
  /// The form that changes a standing order, filled in with its terms.
  public convenience init(changing payment: LiveQuery<ScheduledPayment>, with useCase: ChangeScheduledPaymentUseCase) {
    self.init(useCase, .reviewed, given: payment) { payment, context in
      ScheduledPaymentDraft(payment, locale: context.locale)
    }
  }
}

extension View {
  /// Every stage of changing a standing order.
  public func changeScheduled(_ model: FormViewModel<ChangeScheduledPaymentUseCase>) -> Screen {
    form(scheduleStrings.change, model) { field, payment in
      let frequencies = choice(of: Schedule.Frequency.offered, label: scheduleStrings.name)
      Section { Row(common.to, value: payment.recipient) }
      field(\.amount, amountLabel(in: payment.amount.currency), id: "amount", .decimal)
      field(\.note, common.note, id: "note", hint: common.optional)
      field.day(\.timing.date, scheduleStrings.nextPayment, id: "date", hint: scheduleStrings.nextPaymentHint)
      field(\.timing.frequency, scheduleStrings.repeats, id: "repeat", frequencies)
    } summary: { change in
      let payment = change.payment
      Hero(payment.recipient, figure: text(change.amount))
      Section {
        row(when: change.schedule ?? Schedule(start: payment.next, frequency: payment.frequency))
        if let note = change.note { Row(common.note, value: note) }
      }
    } done: { _, _ in
      success(scheduleStrings.changed)
    }
  }
}
