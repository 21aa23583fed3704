import DesignSystem
import FeatureInterface

extension View {
  /// A cached screen whose amounts and numbers are hidden until the customer reveals them.
  public func maskedScreen<Value>(
    _ title: String, _ model: CachedViewModel<Value>, empty: String = "",
    @ScreenBuilder content: (Value, Mask) -> [Element], @ScreenBuilder actions: () -> [Element] = { [] }
  ) -> Screen {
    let mask = Mask(host: host)
    return addingReveal(to: screen(title, model, empty: empty, content: { content($0, mask) }, actions: actions))
  }

  /// A part of the home screen with hidden values. The home screen always has the button that reveals them.
  public func maskedTile<Value>(
    _ model: CachedViewModel<Value>,
    @ScreenBuilder content: (Value, Mask) -> [Element]
  ) -> Screen {
    let mask = Mask(host: host)
    return addingReveal(to: tile(model) { content($0, mask) })
  }

  public var revealButton: Button {
    let label = host.isRevealed ? common.hide : common.reveal
    return Button(label, id: host.isRevealed ? "hide" : "reveal") { [host] in
      host.isRevealed.toggle()
    }
  }

  /// A screen that is loading or has failed shows no values, and gets no button.
  package func addingReveal(to screen: Screen) -> Screen {
    guard screen.state == .content || screen.state == .empty else { return screen }
    var screen = screen
    screen.toolbar.insert(revealButton, at: 0)
    return screen
  }
}
