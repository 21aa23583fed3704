import CoreDiagnostics
import CoreStorage
import ServiceErrors

/// Remembers that the file of persistent writes could not be read, and who has recovered from that.
///
/// No one can tell whose writes it held. So the loss counts for each customer who signs in, for as long as the file
/// that was set aside is there.
@MainActor
final class PersistentWriteLoss {
  /// The property names are part of the stored format.
  struct Recovery: Codable {
    /// Whether the writes that may have been lost were made again.
    var isRepeated: Bool = false
    /// Whether the customer has been told.
    var isAcknowledged: Bool = false
  }

  private static let setAsideName: String = "damaged-unsent.json"

  private let folder: Folder
  private let log: Log
  /// By the id of each customer's record. If this file is lost too, everyone starts again.
  private let recoveries: PlainFile<[String: Recovery]>
  private lazy var hasHappened: Bool = folder.has(Self.setAsideName)

  init(folder: Folder, log: Log) {
    self.folder = folder
    self.log = log
    recoveries = PlainFile("unsent-recovery.json", in: folder, log: log)
  }

  /// Nil if nothing was ever lost.
  func recovery(of recordID: String) -> Recovery? {
    guard hasHappened else { return nil }
    return recoveries.value?[recordID] ?? Recovery()
  }

  func updateRecovery(of recordID: String, _ change: (inout Recovery) -> Void) throws(ServiceError) {
    var all = recoveries.value ?? [:]
    change(&all[recordID, default: Recovery()])
    try recoveries.save(all)
  }

  /// A file that cannot be moved fails again at the next launch.
  func setAside(_ name: String) {
    hasHappened = true
    do {
      try recoveries.save(nil)
      try folder.move(name, to: Self.setAsideName)
    } catch {
      log.recordFailure(of: "outbox.write", error)
    }
  }
}
