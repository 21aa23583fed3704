/// A screen to go to. It carries only ids, so one feature can name another's screen without importing it.
///
/// Give each destination that features share a static member here, and keep the others inside their feature.
public struct Destination: Hashable, Sendable, ExpressibleByArrayLiteral {
  public static let home: Destination = []
  /// The shell shows it in place of any screen that needs a session.
  public static let signIn: Destination = ["authentication"]
  public static let signOut: Destination = ["authentication", "sign-out"]
  public static let onboarding: Destination = ["onboarding"]
  public static let newTransfer: Destination = ["transfers", "new"]

  public let path: [String]

  public init(_ path: [String]) { self.path = path }
  public init(arrayLiteral path: String...) { self.path = path }

  /// A feature's first screen.
  public static func feature(_ id: String) -> Destination { [id] }
  public static func account(_ id: String) -> Destination { ["accounts", id] }

  public static func dispute(_ transaction: String, of account: String) -> Destination {
    ["support", "disputes", account, transaction]
  }
}

/// Moves between screens.
@MainActor
public protocol Navigator: AnyObject {
  func go(to destination: Destination)
  func back()
  /// False if the destination's feature is switched off, or is not in this app.
  func canGo(to destination: Destination) -> Bool
}
