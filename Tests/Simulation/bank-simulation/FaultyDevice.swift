import BankTestKit
import CorePlatform
import CoreStorage
import Foundation
import Primitives
import ServiceErrors
import Synchronization

/// The power supply during one run of the app. It can fail before or after any commit, and then nothing more is
/// written or sent.
final class Power: Sendable {
  private let commitPointsLeft: Atomic<Int> = Atomic(.max)

  var isOff: Bool { commitPointsLeft.load(ordering: .relaxed) <= 0 }

  func fail(afterCommitPoints count: Int) {
    commitPointsLeft.min(count, ordering: .relaxed)
  }

  func passCommitPoint() throws(ServiceError) {
    let left = commitPointsLeft.subtract(1, ordering: .relaxed).newValue
    if left <= 0 { throw .storageUnavailable }
  }
}

/// The room for the app's databases. Unlike a loss of power, a full disk lasts through a restart, and the app runs on.
final class Disk: Sendable {
  private let commitsLeft: Atomic<Int> = Atomic(.max)

  func fill(afterCommits count: Int) {
    commitsLeft.store(count, ordering: .relaxed)
  }

  func free() {
    fill(afterCommits: .max)
  }

  func takeRoomForCommit() throws(ServiceError) {
    let left = commitsLeft.subtract(1, ordering: .relaxed).newValue
    if left < 0 { throw .storageFull }
  }
}

/// The vault's file, with a commit point before and after each change.
struct PoweredSecrets: SecretStoring {
  let file: SecretFile
  let power: Power

  func load() throws(ServiceError) -> Data? {
    try file.load()
  }

  func save(_ data: Data) throws(ServiceError) {
    try power.passCommitPoint()
    try file.save(data)
    try power.passCommitPoint()
  }

  func remove() throws(ServiceError) {
    try power.passCommitPoint()
    try file.remove()
    try power.passCommitPoint()
  }
}

/// The phone's clock, which may be wrong while the bank's is right.
final class SkewedTime: TimeSource {
  let skew: Mutex<TimeInterval> = Mutex(0)
  private let trueTime: ManualTime

  init(_ trueTime: ManualTime) {
    self.trueTime = trueTime
  }

  var now: Date { trueTime.now + skew.withLock { $0 } }

  func sleep(seconds: TimeInterval) async {
    await trueTime.sleep(seconds: seconds)
  }
}
