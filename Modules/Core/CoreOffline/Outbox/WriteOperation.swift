import CoreAPI
import CoreBackend
import CoreDiagnostics
import Foundation
import Operations
import Primitives
import Queries
import ServiceErrors

/// One write, from its review for as long as a screen holds it. Its idempotency key never changes.
@MainActor
final class WriteOperation<Receipt: Decodable & Sendable>: SubmissionTracking {
  private typealias Outcome = OperationOutcome<Receipt>

  private(set) var operation: PendingOperation?
  private let outbox: Outbox
  private let write: Write<Receipt>
  private let key: String
  private let sessionGeneration: Int?
  /// Nil until the first step.
  private var outcome: Outcome?
  private var runningStep: Task<Outcome, Never>?
  /// Kept, since sending again after a lost reply must not ask for a second code.
  private var stepUpToken: Secret?
  private var holdsResult: Bool = false
  private var hasUnseenResult: Bool = false

  init(_ write: Write<Receipt>, outbox: Outbox) {
    self.outbox = outbox
    self.write = write
    key = outbox.makeKey()
    sessionGeneration = outbox.sender.sessionGeneration
  }

  /// If the screen closes while it waits for a code, the outbox ends the entry in the background.
  /// If it closes with a result that was never drawn, the pending list shows that.
  isolated deinit {
    if outbox.keysInUse.contains(key) { outbox.keysInUse.remove(key) }
  }

  var submission: Submission<Receipt> {
    let hasDuplicate = outbox.store.readableEntries().contains { entry in
      let isListedAsDone = entry.state == .done && !entry.isSeen && !outbox.keysInUse.contains(entry.key)
      return (!entry.state.hasEnded || isListedAsDone) && entry.isDuplicate(of: write)
    }
    let needsNetwork = write.queueing == nil
    return Submission(needsNetwork: needsNetwork, hasPendingDuplicate: hasDuplicate, tracking: self) { [self] step in
      // A second press waits for the first, and gets its outcome.
      let task = runningStep ?? Task { await performInOrder(step) }
      runningStep = task
      return await task.value
    }
  }

  func holdResult() {
    holdsResult = true
  }

  func markResultSeen() {
    guard hasUnseenResult else { return }
    hasUnseenResult = false
    if isSameSession { outbox.store.updateOrLog(key) { $0.markSeen() } }
    outbox.keysInUse.remove(key)
  }

  /// False once the app has locked or signed out since the review.
  private var isSameSession: Bool {
    sessionGeneration == outbox.sender.sessionGeneration
  }

  /// A queued write keeps its order by its lane.
  private var orderedObject: String? { write.queueing == nil ? write.object : nil }

  private func performInOrder(_ step: SubmissionStep) async -> Outcome {
    guard let object = orderedObject else { return await perform(step) }
    return await outbox.inOrder(for: object) { await perform(step) }
  }

  private func perform(_ step: SubmissionStep) async -> Outcome {
    defer { runningStep = nil }
    let next: Outcome
    switch (outcome, step) {
    case (nil, .send):
      next = await trace(.send) { await beginAfterEarlierWrites() }
    case (nil, _):
      next = .failed(.cancelled)
    case (.needsCode, .verify(let code)):
      next = await trace(.code) { await verify(code) }
    case (.needsCode, .abandon):
      next = await trace(.cancel) { await withdraw(because: .cancelled) }
    case (.unknown, .check), (.unknown, .send):
      next = await trace(.check) { await check() }
    case (let unchanged?, _):
      return unchanged
    }
    outcome = next
    operation = outbox.store[key].map(outbox.pendingOperation) ?? operation
    finishStep(with: next)
    return next
  }

  private func trace(_ step: Flow.PaymentStep, _ work: @MainActor () async -> Outcome) async -> Outcome {
    await outbox.trace(step, of: write.request, label: write.label, outcome: SpanOutcome.init) {
      let outcome = await work()
      if case .unknown = outcome, let storedSuccess { return storedSuccess }
      return outcome
    }
  }

  /// The key stays in use while the screen waits for a code, or has a result to draw.
  private func finishStep(with outcome: Outcome) {
    switch outcome {
    case .needsCode:
      return
    case .queued, .unknown:
      hasUnseenResult = false
    case .done, .doneWithoutReceipt, .failed:
      hasUnseenResult = true
    }
    if !hasUnseenResult { outbox.keysInUse.remove(key) }
    outbox.work.start { [self] in
      if !holdsResult { markResultSeen() }
    }
    outbox.work.start { [outbox] in await outbox.syncChangedFeeds() }
  }

  private func beginAfterEarlierWrites() async -> Outcome {
    guard let object = orderedObject, isSameSession else { return await begin() }
    do {
      try await outbox.closeEarlierWrites(to: object)
    } catch {
      return .failed(error)
    }
    return await begin()
  }

  /// Stores the write before anything is sent.
  private func begin() async -> Outcome {
    guard isSameSession else { return .failed(.cancelled) }
    var entry = OutboxEntry(write, key: key, at: outbox.time.now)
    outbox.takeVersionFromEarlierEdits(&entry)
    if entry.lane == nil {
      entry.beginAttempt(at: outbox.time.now, keyLifetime: outbox.sender.resolver.keyLifetime)
    }
    outbox.keysInUse.insert(key)
    do {
      try outbox.store.add(entry)
    } catch {
      outbox.log.recordFailure(of: "outbox.write", error)
      return .failed(error)
    }
    guard let lane = entry.lane else {
      return await send(entry, wasInDoubt: false)
    }

    // A persistent write holds from now on, so its screen does not wait for the bank.
    let result = entry.isPersistent ? .unanswered(.offline) : await outbox.sendIfFirst(key, in: lane)
    guard case .unanswered = result, outbox.store[key]?.state != .unknown else {
      return outcome(of: result)
    }
    outbox.work.start { [outbox] in await outbox.drain(.ifStale) }
    return .queued
  }

  /// - Parameter wasInDoubt: Whether an earlier attempt may have arrived.
  private func send(_ entry: OutboxEntry, wasInDoubt: Bool) async -> Outcome {
    let attempt = await outbox.sender.send(entry, stepUpToken: stepUpToken, retry: .userInitiated)
    let isInDoubt = wasInDoubt || attempt.isInDoubt
    switch attempt.result {
    case .needsCode:
      outbox.store.updateOrLog(key) { $0.mayHaveArrived = isInDoubt }
      return .needsCode(nil)
    case .done, .refused, .voided:
      outbox.recordIfFinal(attempt.result, for: entry)
      return outcome(of: attempt.result)
    case .rejected(let error) where !isInDoubt, .unanswered(let error) where !isInDoubt:
      outbox.reportChanges(shownBy: attempt.result, of: entry)
      let failure = outbox.store.updateOrLog(key) { $0.end(as: .failed(error)) }
      // An entry that stays open on disk could later be sent again, and so has not failed for certain.
      let mayBeSentAgain = failure != nil && outbox.sender.resolver.remedy(for: entry) == .resend
      return mayBeSentAgain ? .unknown : .failed(error)
    case .rejected, .unanswered:
      let outcome = await withdraw(because: attempt.result.rejection ?? .notDelivered)
      outbox.allowResending(key, after: attempt)
      return outcome
    }
  }

  private func verify(_ code: Secret) async -> Outcome {
    guard let challenged = outbox.store[key], isSameSession else { return .unknown }
    do {
      stepUpToken = try await outbox.sender.stepUp(challenged, code: code)
    } catch {
      return .needsCode(error)
    }
    guard let entry = outbox.store[key], isSameSession else { return .unknown }
    // A later write to the same object may have ended it meanwhile, or its key may have grown too old.
    guard entry.isOpen, outbox.remedy(for: entry) != .checkHistory else { return await check() }
    if let failure = outbox.recordAttempt(of: key) { return .needsCode(failure) }
    return await send(entry, wasInDoubt: entry.mayHaveArrived)
  }

  private func check() async -> Outcome {
    guard isSameSession, let entry = outbox.store[key] else { return .unknown }
    outbox.keysInUse.insert(key)
    switch entry.state {
    case .done:
      return outcome(ofReceipt: entry.receipt ?? Data())
    case .failed(let error):
      return .failed(error)
    case .queued, .unknown:
      let result = await outbox.resolve(key, stepUpToken: stepUpToken, retry: .userInitiated)
      if case .needsCode = result { return .needsCode(nil) }
      return outcome(of: result)
    }
  }

  private func withdraw(because reason: ServiceError) async -> Outcome {
    outcome(of: await outbox.withdraw(key, because: reason, retry: .userInitiated))
  }

  private func outcome(of result: SendResult) -> Outcome {
    switch result {
    case .done(let body, _, _): outcome(ofReceipt: body)
    case .refused(let error): .failed(error)
    case .voided: .failed(.notDelivered)
    case .needsCode, .rejected, .unanswered: .unknown
    }
  }

  /// Nil unless the entry has ended as done, as the outbox may have found out in the background.
  private var storedSuccess: Outcome? {
    guard let entry = outbox.store[key], entry.state == .done else { return nil }
    return outcome(ofReceipt: entry.receipt ?? Data())
  }

  /// A success need not have a body.
  private func outcome(ofReceipt body: Data) -> Outcome {
    if let nothing = Nothing() as? Receipt { return .done(nothing) }
    guard let receipt = try? JSON.decode(Receipt.self, from: body) else { return .doneWithoutReceipt }
    return .done(receipt)
  }
}
