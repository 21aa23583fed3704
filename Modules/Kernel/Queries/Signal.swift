/// Tells observers that something has changed.
@MainActor
public final class Signal {
  private struct Entry {
    weak var subscription: Subscription?
  }

  private var entries: [Entry] = []

  public init() {}

  public func send() {
    entries.removeAll { $0.subscription == nil }
    for entry in entries { entry.subscription?.react() }
  }

  fileprivate func add(_ subscription: Subscription) {
    entries.append(Entry(subscription: subscription))
  }
}

/// Reacts to signals for as long as it is kept.
@MainActor
public final class Subscription {
  fileprivate let react: @MainActor () -> Void

  /// A signal that is listed twice counts once.
  public init(to signals: [Signal], react: @escaping @MainActor () -> Void) {
    self.react = react
    var seen: Set<ObjectIdentifier> = []
    for signal in signals where seen.insert(ObjectIdentifier(signal)).inserted {
      signal.add(self)
    }
  }
}
