import CoreAPI
import CoreBackend
import CoreLogging
import Operations
import Primitives
import Queries
import ServiceErrors

/// One write, from its review for as long as a screen holds it. Its idempotency key never changes.
@MainActor
final class WriteOperation<Receipt: Decodable & Sendable> {
  private typealias Outcome = OperationOutcome<Receipt>

  private let outbox: Outbox
  private let write: Write<Receipt>
  private let key: String
  private let sessionGeneration: Int?
  /// Nil until the first step.
  private var outcome: Outcome?
  private var runningStep: Task<Outcome, Never>?

  init(_ write: Write<Receipt>, outbox: Outbox) {
    self.outbox = outbox
    self.write = write
    key = outbox.makeKey()
    sessionGeneration = outbox.sender.sessionGeneration
  }

  /// If the screen closes while it waits for a code, the outbox settles the key in the background.
  isolated deinit {
    if outbox.keysInUse.contains(key) { outbox.keysInUse.remove(key) }
  }

  var submission: Submission<Receipt> {
    let hasTwin = outbox.store.readableEntries().contains { entry in
      entry.request == write.request && !entry.state.hasEnded
    }
    return Submission(needsNetwork: write.queueing == nil, hasUnsettledTwin: hasTwin) { [self] step in
      // A second press waits for the first, and gets its outcome.
      let task = runningStep ?? Task { await perform(step) }
      runningStep = task
      let outcome = await task.value
      releaseKey(after: outcome)
      return outcome
    }
  }

  /// False once the app has locked or signed out since the review.
  private var isSameSession: Bool {
    sessionGeneration == outbox.sender.sessionGeneration
  }

  private func perform(_ step: SubmissionStep) async -> Outcome {
    defer { runningStep = nil }
    let next: Outcome
    switch (outcome, step) {
    case (nil, .send) where isSameSession:
      next = await begin()
    case (nil, _):
      next = .failed(.cancelled)
    case (.needsCode, .verify(let code)):
      next = await verify(code)
    case (.needsCode, .abandon):
      next = await withdraw(because: .cancelled)
    case (.unknown, .check), (.unknown, .send):
      next = await check()
    case (let unchanged?, _):
      return unchanged
    }
    outcome = next
    return next
  }

  /// A result is marked as seen only after the screen has it, so after a crash before that it is shown again.
  private func releaseKey(after outcome: Outcome) {
    switch outcome {
    case .needsCode:
      break
    case .queued, .unknown:
      outbox.keysInUse.remove(key)
    case .done, .failed:
      outbox.work.start { [outbox, key] in
        outbox.store.updateOrLog(key) { $0.markSeen() }
        outbox.keysInUse.remove(key)
        await outbox.syncChangedFeeds()
      }
    }
  }

  /// Stores the write before anything is sent.
  private func begin() async -> Outcome {
    var entry = OutboxEntry(write, key: key, at: outbox.time.now)
    entry.mayHaveArrived = entry.lane == nil
    outbox.keysInUse.insert(key)
    do {
      try outbox.store.add(entry)
    } catch {
      outbox.log.recordFailure(of: "outbox.write", error)
      return .failed(error)
    }
    guard let lane = entry.lane else {
      return await send(entry, stepUpToken: nil, wasSentBefore: false)
    }

    let result = await outbox.sendIfFirst(key, in: lane)
    guard case .unanswered = result, outbox.store[key]?.state != .unknown else {
      return outcome(of: result)
    }
    outbox.work.start { [outbox] in await outbox.drain(.ifStale) }
    return .queued
  }

  private func send(_ entry: OutboxEntry, stepUpToken: Secret?, wasSentBefore: Bool) async -> Outcome {
    let delivery = await outbox.sender.send(entry, stepUpToken: stepUpToken, owner: .person)
    let result = SendResult(delivery.result)
    let mayHaveArrived = wasSentBefore || delivery.isInDoubt
    switch result {
    case .needsCode:
      return .needsCode(nil)
    case .done, .refused, .voided:
      outbox.recordIfFinal(result, for: entry)
      return outcome(of: result)
    case .rejected(let error) where mayHaveArrived:
      return await withdraw(because: error)
    case .unanswered where mayHaveArrived:
      return await withdraw(because: .notDelivered)
    case .rejected(let error), .unanswered(let error):
      outbox.recordIfFinal(.refused(error), for: entry)
      return .failed(error)
    }
  }

  private func verify(_ code: Secret) async -> Outcome {
    guard let entry = outbox.store[key], isSameSession else { return .unknown }
    do {
      let token = try await outbox.sender.stepUp(entry, code: code)
      return await send(entry, stepUpToken: token, wasSentBefore: true)
    } catch {
      return .needsCode(error)
    }
  }

  /// The bank is asked even if the key has been settled in the background, since only the bank has the receipt.
  private func check() async -> Outcome {
    guard isSameSession else { return .unknown }
    if case .failed(let error) = outbox.store[key]?.state { return .failed(error) }
    let result = await outbox.sender.settle(key, owner: .person)
    if let entry = outbox.store[key] {
      outbox.recordIfFinal(result, for: entry)
    }
    return outcome(of: result)
  }

  private func withdraw(because reason: ServiceError) async -> Outcome {
    outcome(of: await outbox.withdraw(key, because: reason, owner: .person))
  }

  private func outcome(of result: SendResult) -> Outcome {
    switch result {
    case .done(let body, _):
      guard let receipt = try? JSON.decode(Receipt.self, from: body) else { return .unknown }
      return .done(receipt)
    case .refused(let error):
      return .failed(error)
    case .voided:
      return .failed(.notDelivered)
    case .needsCode, .rejected, .unanswered:
      return .unknown
    }
  }
}
