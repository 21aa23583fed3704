import Localization

/// A kind of write, and what the list of pending operations calls it. The id is stored, so it never changes.
public struct OperationKind {
  public let id: String
  public let title: (LocaleID) -> String

  public init<Words: Strings>(_ id: some RawRepresentable<String>, _ title: KeyPath<Words, String>) {
    self.id = id.rawValue
    self.title = { Words(locale: $0)[keyPath: title] }
  }
}
