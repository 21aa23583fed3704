import DesignSystem
import DomainMoney
import DomainPayment
import Forms
import Operations

/// The released masking, where a view must remember to pass `masks: true`.
extension View {
  public func masked(_ text: String) -> String { Mask(host: host)(text) }

  public func masked(_ amount: Money, showsPlus: Bool = false) -> String {
    Mask(host: host)(amount, showsPlus: showsPlus)
  }

  public func screen<Value>(
    _ title: String, _ model: CachedViewModel<Value>, empty: String = "", masks: Bool,
    @ScreenBuilder content: (Value) -> [Element], @ScreenBuilder actions: () -> [Element] = { [] }
  ) -> Screen {
    let plain = screen(title, model, empty: empty, content: content, actions: actions)
    return masks ? addingReveal(to: plain) : plain
  }

  public func form<Rules>(
    _ title: String, _ model: FormViewModel<Rules>, button: (label: String, id: String)? = nil,
    role: Button.Role = .primary, needsNetwork: Bool = true, masks: Bool,
    @ScreenBuilder content: (FieldMaker<Rules.Draft>, Rules.Source) -> [Element],
    @ScreenBuilder summary: (Rules.Order) -> [Element] = { _ in [] },
    done: (Rules.Order, Rules.Receipt) -> Notice?
  ) -> Screen {
    let plain = form(
      title, model, button: button, role: role, needsNetwork: needsNetwork, content: content, summary: summary,
      done: done)
    let showsFields =
      switch model.stage {
      case .editing: true
      case .reviewing: model.flow != .reviewed
      case .sent: false
      }
    return masks && showsFields ? addingReveal(to: plain) : plain
  }

  public func list(
    _ operations: [PendingOperation], act: @escaping @MainActor (PendingIntent) async -> Void
  ) -> [Element] {
    pendingList(operations, Mask(host: host), act: act)
  }

  public func list(
    _ scheduled: [ScheduledPayment], cancel: @escaping @MainActor (ScheduledPayment) async -> Void
  ) -> [Element] {
    scheduledList(scheduled, Mask(host: host), cancel: cancel)
  }
}
