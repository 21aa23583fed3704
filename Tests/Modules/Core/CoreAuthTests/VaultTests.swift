import BankTestKit
import CoreAuth
import CorePlatform
import CoreStorage
import Foundation
import LinuxCrypto
import PlatformTestKit
import Primitives
import ServiceErrors
import SessionModel
import TestSupport
import Testing

struct VaultTests {
  private let folder: ScratchFolder
  private let time: ManualTime = ManualTime()

  init() throws {
    folder = try ScratchFolder()
  }

  /// A new one each time, as after a launch.
  private var vault: Vault {
    Vault(
      storage: SecretFile("vault.json", in: Folder(folder.path)),
      cryptography: OpenSSLCryptography(),
      cost: 1,
      time: time,
      entropy: SystemEntropy()
    )
  }

  @Test func itPassesTheUnlockingSuite() async throws {
    try await LocalUnlockingSuite.run(makeAdapter: { vault }, passTime: { time.advance(by: TimeInterval($0)) })
  }

  @Test(arguments: [
    (#"{"version":2}"#, VaultCondition.present, ServiceError.storageTooNew),
    ("{", .unopenable, .storageDamaged),
  ])
  func aVaultThatCannotBeReadIsLeftAlone(text: String, condition: VaultCondition, error: ServiceError) async throws {
    try folder.write("vault.json", text)
    #expect(vault.condition == condition)
    await #expect(throws: SessionError.service(error)) { try await vault.unlock(passcode: Secret("any")) }
    await #expect(throws: SessionError.self) { try await vault.create(passcode: Secret("any"), secrets: Data()) }
    #expect(try folder.read("vault.json") == text)
  }

  @Test func attemptsThatStartTogetherDoNotPassTheLimit() async throws {
    let vault = vault
    _ = try await vault.create(passcode: Secret("right"), secrets: Data())
    let attempts = (1...40).map { _ in
      Task.detached { _ = try await vault.unlock(passcode: Secret("wrong")) }
    }
    var refusals: [SessionError?] = []
    for attempt in attempts {
      if case .failure(let error) = await attempt.result { refusals.append(error as? SessionError) }
    }
    #expect(refusals.count { $0 == .mustWait(seconds: 30) } == 35)
  }
}
