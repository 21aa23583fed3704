/// What a build phase does with its files.
enum BuildPhaseKind: Sendable {
  /// Sources and headers.
  case compiled
  /// Frameworks and libraries.
  case linked
  /// Resources, and files that are copied.
  case other
}
