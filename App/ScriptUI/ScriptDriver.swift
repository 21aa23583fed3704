import AppShell
import DesignSystem

/// Takes steps on the same screens that people use.
@MainActor
public struct ScriptDriver {
  private let app: AppCoordinator
  private let format: ScreenFormat

  public init(app: AppCoordinator, format: ScreenFormat) {
    self.app = app
    self.format = format
  }

  /// The screen in front, ready to print.
  public var output: String {
    get throws { try format.render(app.screen, link: app.link) }
  }

  /// Call it right after `output` has been printed.
  public func didPrint() { app.didDraw() }

  /// Returns once the step's work has settled.
  public func take(_ step: Step) async throws(StepError) {
    app.noteActivity()
    let screen = app.screen
    switch step {
    case .open(let link):
      do {
        try app.open(link)
      } catch {
        throw StepError("\(error) \(inventory(of: screen))")
      }
    case .fill(let id, let text):
      guard let field = screen.fields.first(where: { $0.id == id }) else {
        throw StepError("there is no field '\(id)'. \(inventory(of: screen))")
      }
      guard field.fill(text) else {
        let options = field.options.map(\.label).joined(separator: ", ")
        throw StepError("the field '\(id)' takes one of these, or its place in the list: \(options).")
      }
    case .press(let id):
      guard let action = screen.actions.first(where: { $0.id == id }) else {
        throw StepError("there is no action '\(id)'. \(inventory(of: screen))")
      }
      await action.perform()
    case .back: app.goBack()
    }
    await app.settle()
  }

  private func inventory(of screen: Screen) -> String {
    let list = { (ids: [String]) in ids.isEmpty ? "none" : ids.joined(separator: ", ") }
    let fields = list(screen.fields.map(\.id))
    let actions = list(screen.actions.map(\.id))
    return "The screen is \(app.link). Fields: \(fields). Actions: \(actions)."
  }
}
