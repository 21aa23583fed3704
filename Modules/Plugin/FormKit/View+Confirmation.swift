import DesignSystem
import FeatureInterface
import Forms
import Operations
import Primitives
import Queries
import ScreenKit

public typealias ConfirmationViewModel<Subject, Receipt> = FormViewModel<Confirmation<Subject, Receipt>>

extension FormViewModel {
  /// Asks before one thing is done, and then takes it through its second factor to its end.
  public convenience init<Subject, Receipt>(
    confirming subject: LiveQuery<Subject>,
    submit: @escaping @MainActor (Subject) -> Submission<Receipt>
  ) where Rules == Confirmation<Subject, Receipt> {
    self.init(Confirmation(submit), .direct, given: subject) { _, _ in Nothing() }
  }
}

extension View {
  /// A screen that asks before one thing is done. Its title is also the label of its button.
  public func confirmation<Subject, Receipt>(
    _ title: String,
    _ model: ConfirmationViewModel<Subject, Receipt>,
    role: Button.Role = .destructive,
    advice: (Subject) -> String,
    done: (Receipt) -> String
  ) -> Screen {
    var screen = form(title, model, button: (title, "confirm"), role: role) { _, subject in
      Text(advice(subject))
    } done: { _, receipt in
      success(done(receipt))
    }
    guard role == .destructive, screen.state == .content else { return screen }
    if case .sent = model.stage { return screen }
    // The way out comes first, so that the first key to move the focus reaches it.
    let keep = Button(common.keep, id: "keep", role: .primary) { [host] in host.back() }
    screen.elements.insert(.button(keep), at: screen.elements.count - 1)
    screen.isSheet = true
    return screen
  }
}
