import ServiceErrors

/// What follows when the file of persistent writes could not be read.
extension Outbox {
  /// Whether persistent writes of this customer may have been lost, and have not been made again.
  package var hasLostWrites: Bool { recovery?.isRepeated == false }

  /// Whether the customer has yet to be told of such a loss. Observable.
  public var hasUnacknowledgedLoss: Bool { recovery?.isAcknowledged == false }

  package func markLostWritesRepeated() throws(ServiceError) {
    try store.persistentFile.updateRecovery { $0.isRepeated = true }
  }

  public func acknowledgeLoss() throws(ServiceError) {
    try store.persistentFile.updateRecovery { $0.isAcknowledged = true }
  }

  /// Reading the entries is what finds a loss.
  private var recovery: PersistentWriteLoss.Recovery? {
    guard (try? store.entries()) != nil else { return nil }
    return store.persistentFile.recovery
  }
}
