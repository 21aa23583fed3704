import CoreStorage
import Foundation

/// Work that falls due later. It is done by the first request after that, so the bank needs no timer.
enum Job: String {
  case transfer, payment, booking, instalment, settlement, prices, resolution, referral

  fileprivate func run(on subject: String, at desk: Desk) throws {
    switch self {
    case .transfer, .payment: try desk.payStandingOrder(subject, job: self)
    case .booking: try desk.bookPurchase(subject)
    case .instalment: try desk.collectInstalment(subject)
    case .settlement: try desk.update(subject, in: Order.shelf) { $0.status = "settled" }
    case .prices: try desk.movePrices()
    case .resolution: try desk.resolveCase(subject)
    case .referral: try desk.approveApplication(subject)
    }
  }
}

extension Desk {
  /// Replaces an earlier time for the same job and subject.
  func schedule(_ job: Job, _ subject: String, at due: Date) throws {
    try database.run(
      "REPLACE INTO jobs VALUES (?, ?, ?, ?)", owner, job.rawValue, subject, Int64(due.timeIntervalSince1970))
  }

  /// Each job runs as of its own time, oldest first.
  func runJobs(until limit: Date) throws {
    let next = "DELETE FROM jobs WHERE rowid = (SELECT rowid FROM jobs WHERE due <= ? ORDER BY due LIMIT 1) RETURNING *"
    while let job = try database.rows(
      next, Int64(limit.timeIntervalSince1970),
      read: {
        (owner: $0.text(0), kind: Job(rawValue: $0.text(1)), subject: $0.text(2), due: $0.integer(3))
      }
    ).first {
      try job.kind?.run(
        on: job.subject, at: Desk(bank, owner: job.owner, at: Date(timeIntervalSince1970: TimeInterval(job.due))))
    }
  }
}
