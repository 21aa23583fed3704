/// One place where build settings are set, such as a target or its xcconfig.
protocol SettingsLevel: Sendable {
  /// The assignments of a setting, whatever their conditions. The one that wins comes first.
  func assignments(of name: String) -> [SettingAssignment]
}

/// A level whose settings have all been read.
struct SettingsTable: SettingsLevel {
  private let assignmentsByName: [String: [SettingAssignment]]

  /// - Parameter lines: The lines of an xcconfig, of which a later one wins.
  init(lines: [SettingAssignment]) {
    assignmentsByName = Dictionary(grouping: lines.reversed(), by: \.name)
  }

  /// - Parameter entries: The members of some dictionaries. A later one replaces an earlier one with the same key.
  init(merging entries: [SettingAssignment]) {
    let pairs = entries.map { ($0.key, $0) }
    let lastEntries = Dictionary(pairs) { _, later in later }
    let ordered = Array(lastEntries.values).inOrderOfPrecedence
    assignmentsByName = Dictionary(grouping: ordered, by: \.name)
  }

  func assignments(of name: String) -> [SettingAssignment] {
    assignmentsByName[name] ?? []
  }
}
