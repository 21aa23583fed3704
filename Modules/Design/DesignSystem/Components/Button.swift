public struct Button {
  public let label: String
  public let action: Action

  public init(
    _ label: String, id: String, unavailableBecause reason: String? = nil,
    perform work: @escaping @MainActor () async -> Void
  ) {
    self.label = label
    self.action = Action(id, unavailableBecause: reason, perform: work)
  }
}
