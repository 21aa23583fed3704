import DesignSystem
import SharedKernel

/// A view model joined to its view.
public struct Scene {
  /// Runs each time the scene comes to the front, and returns once its work has settled.
  public let load: @MainActor () async -> Void
  /// A pure function of the view model's state.
  public let render: @MainActor (LocaleID) -> Screen

  public init(load: @escaping @MainActor () async -> Void = {}, render: @escaping @MainActor (LocaleID) -> Screen) {
    self.load = load
    self.render = render
  }
}
