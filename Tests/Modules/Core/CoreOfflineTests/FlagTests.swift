import BankTestKit
import CoreDiagnostics
import CoreHTTP
import CoreOffline
import CorePlatform
import CoreStorage
import LinuxCrypto
import Primitives
import TestSupport
import Testing

@MainActor
struct FlagTests {
  private let rules: FlagRules = FlagRules(flags: ["killed": .init(percent: 0)], minimumVersion: "99.0")
  private let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
  }

  private func makeFlags(_ transport: ScriptedTransport) -> FeatureFlags {
    FeatureFlags(
      folder: Folder(folder.path),
      client: transport.makeClient(),
      cryptography: OpenSSLCryptography(),
      log: Log(time: transport.time, path: folder["app.log"]),
      defaults: ["killed": true, "local": true],
      deviceID: { "device" }
    )
  }

  private func devices(withRollout percent: Int) -> Set<Int> {
    let rules = FlagRules(flags: ["a": .init(percent: percent)], minimumVersion: "0")
    return Set(0..<2000).filter { rules.value(of: "a", on: "device \($0)", using: OpenSSLCryptography()) == true }
  }

  @Test func aRolloutGivesItsShareAndKeepsItAsItGrows() {
    #expect(devices(withRollout: 0).isEmpty)
    #expect(devices(withRollout: 100).count == 2000)
    #expect((440...560).contains(devices(withRollout: 25).count))
    #expect(devices(withRollout: 25).isSubset(of: devices(withRollout: 50)))
  }

  @Test func theBanksRulesWinAndHoldOfflineAfterARestart() async {
    await makeFlags(ScriptedTransport(.success(.json(rules)))).refresh()
    let flags = makeFlags(ScriptedTransport(.failure(.unreachable)))
    await flags.refresh()
    #expect(["killed", "local", "other"].map(flags.value) == [false, true, nil])
    #expect(flags.requiresUpgrade)
  }

  @Test func rulesThatCannotBeSavedAreLogged() async throws {
    try folder.makeFolder("flags.json.new")
    await makeFlags(ScriptedTransport(.success(.json(rules)))).refresh()
    #expect(try Folder(folder.path).loggedFailures() == ["flags.save": "storageUnavailable"])
  }
}
