import CoreCryptography
import CoreStorage
import Foundation
import LinuxCrypto
import Primitives
import ServiceErrors
import TestSupport
import Testing

struct SealedStoreTests {
  private let folder: ScratchFolder
  private let store: SealedStore

  init() throws {
    folder = try ScratchFolder()
    store = try SealedStore(
      path: folder["a.db"],
      key: SymmetricKey(Data(count: 32)),
      cryptography: OpenSSLCryptography()
    )
    try store.write { writer in
      for rank: Int64 in 1...3 {
        try writer.put("payload \(rank)".data, id: "record \(rank)", rank: rank, in: "things")
      }
    }
  }

  @Test func recordsAreReadFromTheHighestRankDown() throws {
    #expect(try store.records(in: "things").map(\.rank) == [3, 2, 1])
    #expect(try store.records(in: "things", below: 3, limit: 1).map(\.payload.text) == ["payload 2"])
    #expect(try store.payload("record 1", in: "others") == nil)
  }

  @Test func theFileShowsNoNameIDOrPayload() throws {
    store.close()
    let bytes = Data(try folder.bytes("a.db"))
    for text in ["things", "record 1", "payload 1"] {
      #expect(bytes.range(of: text.data) == nil)
    }
  }

  @Test func aRecordThatWasMovedDoesNotDecrypt() throws {
    try store.verify(holdsOnly: "things")
    try Database(path: folder["a.db"], migrations: [""]).run("UPDATE records SET rank = 9 WHERE rank = 1")
    #expect(throws: ServiceError.storageDamaged) { try store.payload("record 1", in: "things") }
  }
}
