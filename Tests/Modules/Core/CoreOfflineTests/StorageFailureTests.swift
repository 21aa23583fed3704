import BankTestKit
import CoreBackend
import CoreOffline
import CoreStorage
import DomainAccount
import Operations
import Queries
import ServiceErrors
import Synchronization
import Testing

/// A failure of storage in the background loses nothing, and is logged.
@MainActor
struct StorageFailureTests {
  private final class Disk: Sendable {
    let isFull: Atomic<Bool> = Atomic(false)
  }

  private let disk: Disk = Disk()
  private let phone: Phone

  init() async throws {
    phone = try Phone()
    phone.storageOptions.onCommit = { [disk] (_) throws(ServiceError) in
      if disk.isFull.load(ordering: .relaxed) { throw .storageFull }
    }
    try await phone.signIn()
  }

  @Test func aQueuedWriteWaitsWhileItsAttemptCannotBeStored() async throws {
    await phone.goOffline()
    #expect(try await phone.transfer(cents: 100, queued: true).perform(.send) == .queued)
    await phone.work.settled()
    disk.isFull.store(true, ordering: .relaxed)
    await phone.goOnline()
    #expect(try phone.posted == [])
    #expect(try phone.home.loggedFailures() == ["outbox.write": "storageFull"])

    disk.isFull.store(false, ordering: .relaxed)
    await phone.goOnline()
    #expect(try phone.posted == ["1.00"])
  }

  @Test func aSyncThatCannotBeStoredIsLogged() async throws {
    let accounts = phone.provideAccounts()
    disk.isFull.store(true, ordering: .relaxed)
    #expect(await phone.engine.sync() == .storageFull)
    #expect(try accounts.accounts.read() == nil)
    #expect(try phone.home.loggedFailures() == ["cache.write": "storageFull"])
  }
}
