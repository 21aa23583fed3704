/// The fields of a form that say when to pay.
public struct TimingDraft: Sendable {
  /// Empty to pay at once.
  public var date: String = ""
  public var frequency: String = Schedule.Frequency.once.rawValue

  public init() {}
}
