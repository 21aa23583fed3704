import CoreSync
import DesignSystem
import SharedKernel

/// All that the shell knows of a feature.
@MainActor
public protocol Feature {
  /// Its name in lower case. Its first screen is `bankapp://v1/ID`.
  var id: String { get }
  var flag: Flag { get }
  /// How the home screen offers it, or nil if it is only reached from elsewhere.
  var tab: Tab? { get }
  var routes: [Route] { get }
  /// What is synced for it, so that its screens work offline.
  var feeds: [AnyFeed] { get }
  /// The kinds of write that it puts in the outbox.
  var operations: [OperationKind] { get }
  /// Its part of the home screen. A tile that has no content shows nothing.
  var tiles: [@MainActor () -> Scene] { get }
}

extension Feature {
  public var feeds: [AnyFeed] { [] }
  public var operations: [OperationKind] { [] }
  public var tiles: [@MainActor () -> Scene] { [] }
}

/// A switch that turns a feature on or off without a release.
public struct Flag: Sendable {
  public let key: String
  /// The value while nothing says otherwise.
  public let isOnByDefault: Bool

  public init(_ key: String, isOnByDefault: Bool) {
    self.key = key
    self.isOnByDefault = isOnByDefault
  }
}

/// A feature's place in the app's navigation.
public struct Tab {
  public let title: (LocaleID) -> String
  public let symbol: Symbol
  /// Whether it is in the tab bar, and not only on the home screen.
  public let isPrimary: Bool

  public init<Words: Strings>(_ title: KeyPath<Words, String>, _ symbol: Symbol, isPrimary: Bool = false) {
    self.title = { Words(locale: $0)[keyPath: title] }
    self.symbol = symbol
    self.isPrimary = isPrimary
  }
}

/// A kind of write, and what the list of pending operations calls it. The id is stored, so it never changes.
public struct OperationKind {
  public let id: String
  public let title: (LocaleID) -> String

  public init<Words: Strings>(_ id: some RawRepresentable<String>, _ title: KeyPath<Words, String>) {
    self.id = id.rawValue
    self.title = { Words(locale: $0)[keyPath: title] }
  }
}
