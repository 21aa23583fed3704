import DesignSystem

/// The released links, which are lists of strings.
extension Destination: ExpressibleByArrayLiteral {
  public static let signIn: Destination = SharedRoute.signIn.destination
  public static let signOut: Destination = SharedRoute.signOut.destination
  public static let onboarding: Destination = SharedRoute.onboarding.destination
  public static let newTransfer: Destination = SharedRoute.newTransfer.destination

  public init(arrayLiteral path: String...) { self.init(path) }

  /// A feature's first screen.
  public static func feature(_ id: String) -> Destination { [id] }

  public static func account(_ id: String) -> Destination { SharedRoute.account(id: id).destination }

  public static func dispute(_ transaction: String, of account: String) -> Destination {
    SharedRoute.dispute(account: account, transaction: transaction).destination
  }
}

extension Route {
  /// - Parameter pattern: A path such as `accounts/:id`.
  public init(
    _ pattern: String, needsSession: Bool = true, scene makeScene: @escaping @MainActor (Parameters) -> Scene
  ) {
    let parts = pattern.split(separator: "/").map(String.init)
    self.init(pattern: parts, needsSession: needsSession, makeScene: makeScene)
  }
}

extension View {
  public func go(_ id: String, to destination: Destination) -> Action {
    go(id, destination: destination)
  }

  public func link(
    _ label: String, id: String, to destination: Destination, role: Button.Role = .secondary, needsNetwork: Bool = false
  ) -> [Element] {
    link(label, id: id, destination: destination, role: role, needsNetwork: needsNetwork)
  }
}
