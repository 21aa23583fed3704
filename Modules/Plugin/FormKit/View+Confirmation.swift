import DesignSystem
import FeatureInterface
import Forms
import Operations
import Primitives
import Queries

public typealias ConfirmationViewModel<Subject, Receipt> = FormViewModel<Confirmation<Subject, Receipt>>

extension FormViewModel {
  /// Asks before one thing is done, and then takes it through its second factor to its end.
  public convenience init<Subject, Receipt>(
    confirming subject: LiveQuery<Subject>, submit: @escaping @MainActor (Subject) -> Submission<Receipt>
  ) where Rules == Confirmation<Subject, Receipt> {
    self.init(Confirmation(submit), .direct, given: subject) { _, _ in Nothing() }
  }
}

extension View {
  /// A screen that asks before one thing is done. Its title is also the label of its button.
  public func confirmation<Subject, Receipt>(
    _ title: String, _ model: ConfirmationViewModel<Subject, Receipt>, role: Button.Role = .destructive,
    advice: (Subject) -> String, done: (Receipt) -> String
  ) -> Screen {
    form(title, model, button: (title, "confirm"), role: role) { _, subject in
      Text(advice(subject))
    } done: { _, receipt in
      success(done(receipt))
    }
  }
}
