/// The state of one screen, and what a customer can do to it.
@MainActor
public protocol ViewModel: AnyObject {
  /// Runs each time that the screen comes to the front. The host outlives every screen.
  func appear(in host: any ScreenHost)
  /// Runs when the customer leaves the screen for good.
  func close()
  /// Runs once the screen, as it is now, has reached the customer.
  func didDraw()
}

extension ViewModel {
  public func close() {}
  public func didDraw() {}
}
