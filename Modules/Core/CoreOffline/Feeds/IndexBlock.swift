import CoreBackend
import Foundation
import Primitives
import Queries

/// The index entries of a run of records, as the bytes of one encrypted record.
///
/// Each entry is a rank of eight bytes, a day of ten, a space, the text, and a zero byte.
struct IndexBlock {
  /// Large enough that decrypting costs little beside searching, and small enough to write again at each sync.
  private static let fullSize: Int = 32 << 10
  private static let rankSize: Int = 8
  private static let daySize: Int = 10
  private static let noDay: String = "??????????"
  /// These two strings sort before and after every real day.
  private static let beforeAllDays: String = "0000-00-00"
  private static let afterAllDays: String = "9999-99-99"

  private(set) var bytes: [UInt8] = []
  private var firstDay: String = afterAllDays
  private var lastDay: String = beforeAllDays

  init() {}

  init(bytes: Data, span: Data) {
    self.bytes = [UInt8](bytes)
    firstDay = span.prefix(Self.daySize).text
    lastDay = span.suffix(Self.daySize).text
  }

  var isFull: Bool { bytes.count >= Self.fullSize }

  /// The first and the last day of its entries.
  var span: Data { (firstDay + lastDay).data }

  mutating func append(_ entry: FeedIndex.Entry, rank: Int64) {
    let day = entry.day?.description
    firstDay = min(firstDay, day ?? Self.beforeAllDays)
    lastDay = max(lastDay, day ?? Self.afterAllDays)
    withUnsafeBytes(of: rank.littleEndian) { bytes += $0 }
    bytes += (day ?? Self.noDay).utf8
    bytes.append(UInt8(ascii: " "))
    bytes += entry.text.utf8.lazy.filter { $0 != 0 }
    bytes.append(0)
  }

  /// Finds the entries that are in one scope.
  struct Matcher {
    private let firstDay: String
    private let lastDay: String
    private let hasDays: Bool
    private let terms: [[[CChar]]]

    init(_ scope: ListScope) {
      firstDay = scope.firstDay?.description ?? IndexBlock.beforeAllDays
      lastDay = scope.lastDay?.description ?? IndexBlock.afterAllDays
      hasDays = scope.firstDay != nil || scope.lastDay != nil
      terms = scope.terms.map { $0.map { Array($0.utf8CString) } }
    }

    func overlaps(span: Data) -> Bool {
      span.prefix(IndexBlock.daySize).text <= lastDay && span.suffix(IndexBlock.daySize).text >= firstDay
    }

    /// It uses C's string functions, which are many times as fast as Swift's.
    func ranks(in block: Data) -> [Int64] {
      // The last zero keeps each of them inside the block.
      guard block.last == 0 else { return [] }
      return block.withUnsafeBytes { (bytes: UnsafeRawBufferPointer) in
        guard let base = bytes.baseAddress else { return [] }
        var ranks: [Int64] = []
        var offset = 0
        while offset + IndexBlock.rankSize < bytes.count {
          let line = (base + offset + IndexBlock.rankSize).assumingMemoryBound(to: CChar.self)
          if isInDays(line), hasTerms(line) || isUnreadable(line) {
            ranks.append(Int64(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: Int64.self)))
          }
          offset += IndexBlock.rankSize + strlen(line) + 1
        }
        return ranks
      }
    }

    private func isInDays(_ line: UnsafePointer<CChar>) -> Bool {
      let size = IndexBlock.daySize
      guard hasDays, strncmp(line, IndexBlock.noDay, size) != 0 else { return true }
      return strncmp(line, firstDay, size) >= 0 && strncmp(line, lastDay, size) <= 0
    }

    /// An item that could not be read may match anything, so its reader must count it.
    private func isUnreadable(_ line: UnsafePointer<CChar>) -> Bool {
      line.pointee == UInt8(ascii: "?") && strlen(line) == IndexBlock.daySize + 1
    }

    private func hasTerms(_ line: UnsafePointer<CChar>) -> Bool {
      terms.allSatisfy { term in
        term.contains { strstr(line, $0) != nil }
      }
    }
  }
}
