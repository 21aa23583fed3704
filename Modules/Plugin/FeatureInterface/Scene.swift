import DesignSystem

/// A view model joined to its view.
@MainActor
public struct Scene {
  public let model: any ViewModel
  /// A pure function of the view model's state.
  public let render: @MainActor (any ScreenHost) -> Screen

  /// As in `Scene(model, CardsView.list)`.
  public init<Model: ViewModel, SceneView: View>(
    _ model: Model,
    _ draw: @escaping @MainActor (SceneView) -> @MainActor (Model) -> Screen
  ) {
    self.model = model
    render = { host in draw(SceneView(host: host))(model) }
  }
}
