/// A result that was worked out from histories, and how many of their transactions it had to leave out.
struct HistorySummary<Value: Sendable>: Sendable {
  let value: Value
  /// How many transactions this release cannot read. Their days are unknown, so any of them may belong to the result.
  let unreadableCount: Int
}
