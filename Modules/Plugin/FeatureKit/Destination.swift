/// A screen to go to. It carries only ids, so one feature can name another's screen without importing it.
///
/// Give each destination that features share a static member here, and keep the others inside their feature.
public struct Destination: Hashable, Sendable {
  public static let home: Destination = Destination([])

  public let path: [String]

  public init(_ path: [String]) { self.path = path }

  /// A feature's first screen.
  public static func feature(_ id: String) -> Destination { Destination([id]) }
}

/// Moves between screens. Each call returns once the screen that it leads to has loaded.
@MainActor
public protocol Navigator: AnyObject {
  func go(to destination: Destination) async
  func back() async
}
