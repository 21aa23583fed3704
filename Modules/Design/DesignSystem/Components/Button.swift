public struct Button {
  public enum Role: String, Sendable {
    /// What Enter does in a form.
    case primary
    case secondary, destructive
    /// Shows more of a list. A renderer may press it when it is scrolled to.
    case paging
  }

  public let label: String
  public let role: Role
  public let action: Action

  public init(
    _ label: String,
    id: String,
    role: Role = .secondary,
    unavailableBecause reason: String? = nil,
    perform work: @escaping @MainActor () async -> Void
  ) {
    self.label = label
    self.role = role
    self.action = Action(id, unavailableBecause: reason, perform: work)
  }
}
