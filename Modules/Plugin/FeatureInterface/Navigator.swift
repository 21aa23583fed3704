/// Moves between screens.
@MainActor
public protocol Navigator: AnyObject {
  func go(to destination: Destination)
  func back()
  /// False if the destination's feature is switched off, or is not in this app.
  func canGo(to destination: Destination) -> Bool
}

extension Navigator {
  public func go(toShared route: SharedRoute) {
    go(to: route.destination)
  }
}
