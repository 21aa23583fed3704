import CoreBackend
import Foundation
import Operations
import Primitives

/// Keeps an edit from conflicting with this device's own earlier edit, which was made from the same version.
extension Outbox {
  private struct EditReceipt: Decodable {
    let etag: String
  }

  /// Gives the edits that wait behind a success the version that it has made. Call it before the success is stored.
  func passVersion(in receipt: Data, toEditsAfter entry: OutboxEntry) {
    for later in store.readableEntries() where later.state == .queued && later.rank > entry.rank {
      guard !later.mayHaveArrived, let version = version(for: later, after: entry, receipt: receipt) else { continue }
      store.updateOrLog(later.key) { $0.request.ifMatch = version }
    }
  }

  /// Gives a new edit the version that the successes have made which the cache does not show yet.
  func takeVersionFromEarlierEdits(_ entry: inout OutboxEntry) {
    guard entry.request.ifMatch != nil else { return }
    for earlier in store.readableEntries() where earlier.overlaysCache {
      guard let receipt = earlier.receipt else { continue }
      entry.request.ifMatch = version(for: entry, after: earlier, receipt: receipt) ?? entry.request.ifMatch
    }
  }

  /// Nil if the receipt has no version. The later edit then ends as a conflict, and overwrites nothing.
  private func version(for later: OutboxEntry, after earlier: OutboxEntry, receipt: Data) -> String? {
    guard let seen = later.request.ifMatch, seen == earlier.request.ifMatch else { return nil }
    guard later.object == earlier.object else { return nil }
    let decoded = try? JSON.decode(EditReceipt.self, from: receipt)
    return EntityTag(decoded?.etag)?.headerValue
  }
}
