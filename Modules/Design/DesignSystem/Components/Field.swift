import Primitives

/// One line that a customer types, or one choice that they make.
public struct Field {
  public struct Option: Equatable, Sendable {
    public let id: String
    public let label: String

    public init(_ label: String, id: String) {
      self.id = id
      self.label = label
    }

    /// The label as someone would type it, with no invisible marks of direction.
    public var plainLabel: String { label.normalizedForInput }
  }

  public enum Kind: Equatable, Sendable {
    case text, secret, decimal, digits
    /// Its text takes effect at once, with no button.
    case search
    case choice([Option])
  }

  /// For a renderer that has a date picker. The others take the day as text.
  public struct DayPicker: Equatable, Sendable {
    public let day: Day?
    /// The field's hint, without the advice on how to type a day.
    public let hint: String?

    public init(day: Day?, hint: String?) {
      self.day = day
      self.hint = hint
    }
  }

  /// What a script fills. It is the same in every language.
  public let id: String
  public let label: String
  public let kind: Kind
  /// The text, or the id of the chosen option. It never holds a secret, nor tells its length.
  public let value: String
  public let hint: String?
  /// What is wrong with the value, in words for the customer.
  public let problem: String?
  /// Set if the field takes a day. A picker fills it as `2027-01-31`.
  public let dayPicker: DayPicker?
  private let set: @MainActor (String) -> Void

  public init(
    _ label: String,
    id: String,
    kind: Kind = .text,
    value: String,
    hint: String? = nil,
    problem: String? = nil,
    dayPicker: DayPicker? = nil,
    set: @escaping @MainActor (String) -> Void
  ) {
    self.id = id
    self.label = label
    self.kind = kind
    self.value = kind == .secret && !value.isEmpty ? "••••••••" : value
    self.hint = hint
    self.problem = problem
    self.dayPicker = dayPicker
    self.set = set
  }

  public var options: [Option] {
    guard case .choice(let options) = kind else { return [] }
    return options
  }

  public var shownValue: String {
    options.first { $0.id == value }?.label ?? value
  }

  /// A choice takes an option's id, its place in the list, or the start of its label. If the text matches no
  /// option, or several, it changes nothing and returns false.
  @MainActor @discardableResult
  public func fill(_ text: String) -> Bool {
    guard case .choice(let options) = kind else {
      set(text)
      return true
    }
    guard let option = Self.option(named: text, among: options) else { return false }
    set(option.id)
    return true
  }

  private static func option(named text: String, among options: [Option]) -> Option? {
    let wanted = text.trimmed.lowercased()
    let byID = options.filter { $0.id.lowercased() == wanted }
    let byPlace = zip(1..., options).filter { String($0.0) == wanted }.map(\.1)
    let plain = wanted.normalizedForInput
    let byLabel = options.filter { $0.plainLabel.lowercased() == plain }
    let byPrefix = options.filter { !plain.isEmpty && $0.plainLabel.lowercased().hasPrefix(plain) }
    let matches = [byID, byPlace, byLabel, byPrefix].first { !$0.isEmpty }
    return matches?.count == 1 ? matches?.first : nil
  }
}
