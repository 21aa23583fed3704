import BankTestKit
import CorePlatform
import CoreStorage
import Foundation
import Primitives
import ServiceErrors
import Synchronization

/// The power of one run of the app. It can fail before or after any commit, and then nothing more is written or sent.
final class Power: Sendable {
  private let commitPointsLeft: Atomic<Int> = Atomic(.max)

  var isOff: Bool { commitPointsLeft.load(ordering: .relaxed) <= 0 }

  func fail(atPoint count: Int) { commitPointsLeft.min(count, ordering: .relaxed) }

  func passCommitPoint() throws(ServiceError) {
    if commitPointsLeft.subtract(1, ordering: .relaxed).newValue <= 0 { throw .storageUnavailable }
  }
}

struct PoweredSecrets: SecretStoring {
  let file: SecretFile
  let power: Power

  func load() throws(ServiceError) -> Data? { try file.load() }

  func save(_ data: Data) throws(ServiceError) {
    try power.passCommitPoint()
    try file.save(data)
    try power.passCommitPoint()
  }

  func remove() throws(ServiceError) { try file.remove() }
}

/// The phone's clock, which may be wrong while the bank's is right.
final class SkewedTime: TimeSource {
  let skew: Mutex<TimeInterval> = Mutex(0)
  private let truth: ManualTime

  init(_ truth: ManualTime) { self.truth = truth }

  var now: Date { truth.now + skew.withLock { $0 } }

  func sleep(seconds: TimeInterval) async { await truth.sleep(seconds: seconds) }
}
