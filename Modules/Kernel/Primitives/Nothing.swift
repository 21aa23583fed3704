/// An empty request body, or a reply whose content is not needed.
public struct Nothing: Codable, Equatable, Sendable {
  public init() {}
}
