/// One line of text that a person types.
public struct Field {
  /// What a script fills. It is the same in every language.
  public let id: String
  public let label: String
  /// What a renderer may show. It never holds a secret, nor tells its length.
  public let shownValue: String
  public let isSecret: Bool
  /// What is wrong with the value, in words for the person.
  public let problem: String?
  public let fill: @MainActor (String) -> Void

  public init(
    _ label: String, id: String, value: String, isSecret: Bool = false, problem: String? = nil,
    fill: @escaping @MainActor (String) -> Void
  ) {
    self.id = id
    self.label = label
    self.shownValue = isSecret && !value.isEmpty ? "••••••••" : value
    self.isSecret = isSecret
    self.problem = problem
    self.fill = fill
  }
}
