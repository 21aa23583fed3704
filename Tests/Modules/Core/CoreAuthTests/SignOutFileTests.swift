import BankTestKit
import CoreAuth
import CoreOffline
import TestSupport
import Testing

@MainActor
struct SignOutFileTests {
  @Test func aPersonsOwnFilesAreNeitherReportedNorRemoved() async throws {
    let phone = try await Phone.signedIn()
    let own = [
      "damaged-car.jpg", "kept-damaged-roof.pdf", "damaged-1-outbox.db.txt", "damaged--outbox.db", "cache.db.bak",
    ]
    for name in own { try phone.folder.write("home/" + name, "mine") }
    phone.launch()
    try await phone.unlock()
    #expect(!phone.stores.hasDamagedOutbox)

    for name in ["damaged-7-outbox.db", "damaged-7-outbox.db-wal"] { try phone.folder.write("home/" + name, "ours") }
    try phone.stores.acknowledgeDamage()
    try phone.folder.write("home/damaged-12-outbox.db", "ours")
    try await phone.session.signOut(keepingOperations: false)
    let left = try phone.folder.snapshot()
    #expect(!left.values.contains(Array("ours".utf8)))
    #expect(own.allSatisfy { left["home/" + $0] == Array("mine".utf8) })
  }
}
