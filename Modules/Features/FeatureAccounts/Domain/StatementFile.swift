/// A statement that has been saved, and what it lacks.
struct StatementFile: Equatable {
  let location: String
  /// How many of its rows stand in for a transaction that this release cannot read.
  var unreadableCount: Int = 0
  /// Whether it is a workbook whose running balance could not be worked out.
  var lacksBalance: Bool = false
}
