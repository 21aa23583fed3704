import CoreBackend
import CoreStorage
import Foundation
import Queries
import ServiceErrors

/// The index of one table of a feed. It is encrypted like the table, in blocks of a few hundred entries.
///
/// Entries are only added, and are removed when the table is emptied. An outdated entry is harmless: its record is
/// either gone, or is rejected by the reader's filter.
struct TableIndex {
  private let store: SealedStore
  private let blockTable: String
  /// Has the span of days of each block, so that a range of days reads only its own blocks.
  private let spanTable: String

  init(of table: String, in store: SealedStore) {
    self.store = store
    blockTable = "index/" + table
    spanTable = "spans/" + table
  }

  func append(_ entries: [(rank: Int64, entry: FeedIndex.Entry)], with writer: SealedStore.Writer) throws {
    guard !entries.isEmpty else { return }
    var number: Int64 = 0
    var block = IndexBlock()
    if let last = try store.records(in: spanTable, limit: 1).first {
      number = last.rank
      block = IndexBlock(bytes: try bytes(ofBlock: number), span: last.payload)
    }
    for (rank, entry) in entries {
      if block.isFull {
        try save(block, number: number, with: writer)
        number += 1
        block = IndexBlock()
      }
      block.append(entry, rank: rank)
    }
    try save(block, number: number, with: writer)
  }

  func clear(with writer: SealedStore.Writer) throws {
    try writer.clear(blockTable)
    try writer.clear(spanTable)
  }

  /// The rank of every record that may be in the scope, each once and in rising order.
  func ranks(in scope: ListScope) throws(ServiceError) -> [Int64] {
    let matcher = IndexBlock.Matcher(scope)
    var ranks: [Int64] = []
    for span in try store.records(in: spanTable).reversed() where matcher.overlaps(span: span.payload) {
      ranks += matcher.ranks(in: try bytes(ofBlock: span.rank))
    }
    ranks.sort()
    var distinct: [Int64] = []
    for rank in ranks where rank != distinct.last { distinct.append(rank) }
    return distinct
  }

  private func bytes(ofBlock number: Int64) throws(ServiceError) -> Data {
    guard let bytes = try store.payload(String(number), in: blockTable) else { throw .storageDamaged }
    return bytes
  }

  private func save(_ block: IndexBlock, number: Int64, with writer: SealedStore.Writer) throws {
    try writer.put(Data(block.bytes), id: String(number), rank: number, in: blockTable)
    try writer.put(block.span, id: String(number), rank: number, in: spanTable)
  }
}
