import CoreCryptography
import CorePlatform
import Foundation
import Primitives
import SessionModel

/// Checks a `LocalUnlocking` adapter by its passcode. Biometrics need a person, and are not checked.
public enum LocalUnlockingSuite {
  private static let passcode: Secret = Secret("first passcode")
  private static let newPasscode: Secret = Secret("second passcode")

  /// - Parameters:
  ///   - makeAdapter: Each call stands for a launch of the app, on the same storage. It starts empty.
  ///   - passTime: Lets the seconds of a `mustWait` go by. Move the adapter's clock, or the suite really waits.
  public static func run(
    makeAdapter: () -> any LocalUnlocking,
    passTime: (_ seconds: Int) async throws -> Void = { try await Task.sleep(for: .seconds($0)) }
  ) async throws {
    try require(makeAdapter().condition == .absent, "be `absent` at first")
    let key = try await makeAdapter().create(passcode: passcode, secrets: Data([1]))
    try require(key.bytes.count == 32, "make a key of 256 bits")
    try require(makeAdapter().condition == .present, "be `present` after `create`")
    let second = await errorThrown { try await makeAdapter().create(passcode: newPasscode, secrets: Data()) }
    try require(second != nil, "never replace a key that exists")

    var opened = try await makeAdapter().unlock(passcode: passcode)
    try require(opened.key.bytes == key.bytes && opened.secrets == Data([1]), "return the key and the secrets")

    try makeAdapter().store(Data([2]), key: key)
    try await makeAdapter().changePasscode(to: newPasscode, key: key)
    let firstCount = try await attemptsLeft(afterTrying: passcode, on: makeAdapter())
    let secondCount = try await attemptsLeft(afterTrying: passcode, on: makeAdapter())
    try require(secondCount == firstCount - 1, "count wrong passcodes across launches")

    opened = try await makeAdapter().unlock(passcode: newPasscode)
    try require(opened.key.bytes == key.bytes, "keep the key when the passcode changes")
    try require(opened.secrets == Data([2]), "keep the secrets that were stored last")
    let countAfterUnlock = try await attemptsLeft(afterTrying: passcode, on: makeAdapter())
    try require(countAfterUnlock == firstCount, "reset the count after the right passcode")

    try makeAdapter().erase()
    try require(makeAdapter().condition == .absent, "be `absent` after `erase`")
    let nextKey = try await makeAdapter().create(passcode: passcode, secrets: Data())
    try require(nextKey.bytes != key.bytes, "make a new random key each time")
    try await checkLimit(attempts: firstCount + 1, makeAdapter: makeAdapter, passTime: passTime)
    try makeAdapter().erase()
  }

  private static func checkLimit(
    attempts: Int,
    makeAdapter: () -> any LocalUnlocking,
    passTime: (_ seconds: Int) async throws -> Void
  ) async throws {
    func errorAfterAnyDelay(trying guess: Secret) async throws -> (any Error)? {
      let error = await errorThrown { try await makeAdapter().unlock(passcode: guess) }
      guard case .mustWait(let seconds)? = error as? SessionError else { return error }
      try await passTime(seconds)
      return await errorThrown { try await makeAdapter().unlock(passcode: guess) }
    }

    for _ in 0..<attempts {
      _ = try await errorAfterAnyDelay(trying: newPasscode)
    }
    let refusal = try await errorAfterAnyDelay(trying: passcode)
    try require(refusal != nil, "refuse even the right passcode once no attempt is left")
    try require(makeAdapter().condition == .unopenable, "be `unopenable` once no attempt is left")
  }

  private static func attemptsLeft(afterTrying wrong: Secret, on adapter: any LocalUnlocking) async throws -> Int {
    let error = await errorThrown { try await adapter.unlock(passcode: wrong) }
    guard case .wrongPasscode(let attemptsLeft)? = error as? SessionError else {
      throw UnmetRequirement(requirement: "throw `wrongPasscode` for a wrong passcode")
    }
    return attemptsLeft
  }
}
