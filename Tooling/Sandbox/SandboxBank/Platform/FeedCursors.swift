import CoreStorage
import Foundation
import Primitives

/// Marks where a process opened the bank. The changes from here to the next mark belong to this branch.
///
/// A bank that is restored from a backup is opened again, so its new changes are on a new branch, even where they
/// reuse the positions of changes that were lost.
struct HistoryBranch: Document {
  static let collection: DocumentCollection<Self> = .hidden("branches", isShared: true)

  let id: String
}

/// Converts between a cursor and a position in commit order. A cursor is `EPOCH:POSITION:BRANCH`, in Base64.
struct FeedCursors {
  private let database: Database
  private let epoch: String

  init(_ store: CustomerStore) throws {
    database = store.database
    epoch = try store.settings.epoch
  }

  func cursor(at position: Int64) throws -> String {
    try text(ofCursorAt: position).data.base64URL
  }

  /// Nil for a cursor of another epoch, or from a history that the bank no longer has.
  func position(of cursor: String) throws -> Int64? {
    guard let text = Data(base64URL: cursor)?.text,
      let position = text.split(separator: ":").dropFirst().first.flatMap({ Int64($0) })
    else { return nil }
    return try text == self.text(ofCursorAt: position) ? position : nil
  }

  /// A position before the first mark has no branch, so cursors that were stored without one stay valid.
  private func text(ofCursorAt position: Int64) throws -> String {
    let sql = "SELECT id FROM documents WHERE owner = '' AND shelf = ? AND seq <= ? ORDER BY seq DESC LIMIT 1"
    let branch = try database.rows(sql, HistoryBranch.collection.name, position) { $0.text(0) }
    return ([epoch, String(position)] + branch).joined(separator: ":")
  }
}
