import CoreCryptography
import Foundation
import LinuxCrypto
import Primitives

/// A generator of one-time codes that the bank shares with a customer.
struct Authenticator: Codable {
  let secret: String
  private var usedSteps: Set<Int64> = []

  init(at bank: Bank) { secret = Base32.encode(bank.entropy.bytes(20)) }

  /// The codes of this time step, the next and the last, since clocks differ.
  func unusedCodes(at now: Date) -> [(step: Int64, code: String)] {
    guard let generator = TOTP(base32: secret) else { return [] }
    let current = TOTP.step(at: now)
    return [current, current + 1, current - 1]
      .filter { !usedSteps.contains($0) }
      .map { ($0, generator.code(step: $0)) }
  }

  /// Returns whether the code is right. It works only once.
  mutating func consume(_ code: String, at now: Date) -> Bool {
    let match = unusedCodes(at: now).first { Digest.areEqual($0.code.data, code.data) }
    guard let match else { return false }
    usedSteps = usedSteps.filter { $0 >= TOTP.step(at: now) - 1 }
    usedSteps.insert(match.step)
    return true
  }
}
