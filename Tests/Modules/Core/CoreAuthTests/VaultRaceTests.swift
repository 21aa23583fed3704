import BankTestKit
import CoreAuth
import CoreDiagnostics
import CoreStorage
import Foundation
import LinuxCrypto
import Primitives
import TestSupport
import Testing

struct VaultRaceTests {
  @MainActor
  @Test func aNewPasscodeAndANewTokenDoNotUndoEachOther() async throws {
    let folder = try ScratchFolder()
    defer { withExtendedLifetime(folder) {} }
    let vault = Vault(
      storage: SecretFile("vault.json", in: Folder(folder.path), log: .disabled),
      cryptography: OpenSSLCryptography(),
      cost: 1,
      time: ManualTime(),
      entropy: SystemEntropy())
    let key = try await vault.create(passcode: Secret("first"), secrets: Data())
    for round in 1...30 {
      let passcode = Secret("passcode \(round)")
      let token = "token \(round)".data
      let change = Task.detached { try await vault.changePasscode(to: passcode, key: key) }
      try vault.store(token, key: key)
      try await change.value
      #expect(try await vault.unlock(passcode: passcode).secrets == token)
    }
  }
}
