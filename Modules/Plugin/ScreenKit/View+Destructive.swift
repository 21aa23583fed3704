import DesignSystem
import FeatureInterface

/// A feature may not give a button the destructive role by itself, so each such button asks first.
extension View {
  /// A button that asks before it does its work.
  /// - Parameters:
  ///   - title: The question's heading and its button, if `label` would be unclear there.
  ///   - consequence: What would be lost.
  public func destructiveButton(
    _ label: String,
    id: String,
    title: String? = nil,
    consequence: String,
    unavailableBecause reason: String? = nil,
    perform work: @escaping @MainActor () async -> Void
  ) -> Button {
    let question = Question(title ?? label, consequence: consequence, proceed: work)
    return Button(label, id: id, role: .destructive, unavailableBecause: reason) { [host] in
      host.ask(question)
    }
  }

  /// A button to a `confirmation` screen of this feature.
  public func destructiveLink(_ label: String, id: String, to route: Routes) -> [Element] {
    link(label, id: id, to: route, role: .destructive, needsNetwork: true)
  }

  /// A button to another feature's screen that asks first.
  public func destructiveLink(_ label: String, id: String, toShared route: SharedRoute) -> [Element] {
    link(label, id: id, toShared: route, role: .destructive)
  }

  /// The button that goes ahead, on a screen whose only purpose is to ask. It does not ask again.
  public func proceedButton(
    _ label: String,
    id: String,
    perform work: @escaping @MainActor () async -> Void
  ) -> Button {
    Button(label, id: id, role: .destructive, perform: work)
  }

  /// The sheet that a host shows for a question.
  /// - Parameter dismiss: Takes the sheet away. Either answer calls it.
  public func sheet(asking question: Question, dismiss: @escaping @MainActor () -> Void) -> Screen {
    var sheet = Screen(question.title) {
      Text(question.consequence)
      Button(common.keep, id: "keep", role: .primary, perform: dismiss)
      proceedButton(question.title, id: "confirm") {
        dismiss()
        await question.proceed()
      }
    }
    sheet.isSheet = true
    return sheet
  }
}
