import CoreStorage
import Foundation

/// Work that falls due later. The first request after that time does it, so the bank needs no timer.
struct Job: Sendable {
  fileprivate static let all: [Job] = [.transfer, .booking] + Products.all.flatMap(\.jobs)

  /// It is stored, so it never changes. A stored job whose product has been removed is dropped when it falls due.
  let name: String
  fileprivate let run: @Sendable (_ store: CustomerStore, _ subject: String) throws -> Void

  init(_ name: String, run: @escaping @Sendable (_ store: CustomerStore, _ subject: String) throws -> Void) {
    self.name = name
    self.run = run
  }
}

extension CustomerStore {
  private struct DueJob {
    let owner: String
    let job: Job?
    let subject: String
    let due: Date
  }

  /// Replaces an earlier time for the same job and subject.
  func schedule(_ job: Job, _ subject: String, at due: Date) throws {
    let sql = "REPLACE INTO jobs VALUES (?, ?, ?, ?)"
    let seconds = Int64(due.timeIntervalSince1970)
    try database.run(sql, owner, job.name, subject, seconds)
  }

  /// Each job runs as of its own time, oldest first.
  func runJobs(until limit: Date) throws {
    while let next = try takeOldestJob(dueBy: limit) {
      let store = CustomerStore(bank, owner: next.owner, at: next.due)
      try next.job?.run(store, next.subject)
    }
  }

  /// Does this customer's jobs of one kind now, whenever they are due.
  func runEarly(_ job: Job) throws {
    let sql = "DELETE FROM jobs WHERE owner = ? AND kind = ? RETURNING subject"
    let subjects = try database.rows(sql, owner, job.name) { $0.text(0) }
    for subject in subjects { try job.run(self, subject) }
  }

  private func takeOldestJob(dueBy limit: Date) throws -> DueJob? {
    let sql = """
      DELETE FROM jobs
      WHERE rowid = (SELECT rowid FROM jobs WHERE due <= ? ORDER BY due LIMIT 1)
      RETURNING owner, kind, subject, due
      """
    let jobs = try database.rows(sql, Int64(limit.timeIntervalSince1970)) { row in
      DueJob(
        owner: row.text(0),
        job: Job.all.first { $0.name == row.text(1) },
        subject: row.text(2),
        due: Date(timeIntervalSince1970: TimeInterval(row.integer(3))))
    }
    return jobs.first
  }
}
