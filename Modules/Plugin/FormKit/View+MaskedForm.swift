import DesignSystem
import FeatureInterface
import Forms
import Foundation
import ScreenKit

extension View {
  /// A `form` whose fields show a hidden value, such as a balance, and so have the button that reveals it.
  public func maskedForm<Rules>(
    _ title: String,
    _ model: FormViewModel<Rules>,
    button: (label: String, id: String)? = nil,
    needsNetwork: Bool = true,
    @ScreenBuilder content: (FieldMaker<Rules.Draft>, Rules.Source, Mask) -> [Element],
    @ScreenBuilder summary: (Rules.Order) -> [Element] = { _ in [] },
    done: (Rules.Order, Rules.Receipt) -> Notice?
  ) -> Screen {
    let mask = Mask(host: host)
    let screen = form(
      title, model, button: button, needsNetwork: needsNetwork,
      content: { field, source in content(field, source, mask) }, summary: summary, done: done)
    guard case .editing = model.stage else { return screen }
    return addingReveal(to: screen)
  }

  /// When a quote ends, for its review. Nil on a receipt, where that no longer matters.
  public func validity<Rules>(until end: Date, in model: FormViewModel<Rules>) -> String? {
    model.awaitsDecision ? common.validUntil(end) : nil
  }
}
