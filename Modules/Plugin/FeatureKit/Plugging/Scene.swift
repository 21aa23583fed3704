import DesignSystem
import Foundation
import SharedKernel

/// What the shell gives every screen. Its values are observable.
@MainActor
public protocol ScreenHost: Navigator {
  var locale: LocaleID { get }
  var now: Date { get }
  var network: NetworkState { get }
  var work: BackgroundWork { get }
  /// Whether the person has asked to see amounts and numbers. It is false again each time that a screen comes to the front.
  var isRevealed: Bool { get set }
  /// Tries the bank, to learn whether it is back.
  func probeNetwork() async
  func title(ofOperation kind: String) -> String
}

extension ScreenHost {
  public var input: InputContext { InputContext(locale: locale, today: Day(now, in: .current)) }
}

/// The state of one screen, and what a person can do to it.
@MainActor
public protocol ViewModel: AnyObject {
  /// Runs each time that the screen comes to the front. The host outlives every screen.
  func appear(in host: any ScreenHost)
  /// Runs when the person leaves the screen for good.
  func close()
}

extension ViewModel {
  public func close() {}
}

/// A feature's screens. Each is a method from a view model to a `Screen`.
@MainActor
public protocol View {
  associatedtype Words: Strings

  init(host: any ScreenHost)
  var host: any ScreenHost { get }
}

/// A view model joined to its view.
@MainActor
public struct Scene {
  public let model: any ViewModel
  /// A pure function of the view model's state.
  public let render: @MainActor (any ScreenHost) -> Screen

  /// As in `Scene(model, CardsView.list)`.
  public init<Model: ViewModel, Drawing: View>(
    _ model: Model, _ draw: @escaping @MainActor (Drawing) -> @MainActor (Model) -> Screen
  ) {
    self.model = model
    render = { draw(Drawing(host: $0))(model) }
  }
}
