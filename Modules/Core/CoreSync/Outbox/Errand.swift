import CoreBackend
import CoreNetworking
import SharedKernel

/// One write, from the moment that it is reviewed for as long as a screen holds it. Its key never changes.
@MainActor
final class Errand<Receipt: Decodable & Sendable> {
  private typealias Outcome = OperationOutcome<Receipt>

  private let outbox: Outbox
  private let write: Write<Receipt>
  private let key: String
  private let era: Int?
  private var outcome: Outcome?
  private var running: Task<Outcome, Never>?

  init(_ write: Write<Receipt>, outbox: Outbox) {
    self.outbox = outbox
    self.write = write
    key = outbox.newKey()
    era = outbox.courier.client.authorizer?.era
  }

  /// If its screen goes while a code is awaited, the background settles the key.
  isolated deinit { if outbox.held.contains(key) { outbox.held.remove(key) } }

  var submission: Submission<Receipt> {
    let twins = ((try? outbox.store.entries()) ?? []).filter { $0.request == write.request && !$0.state.hasEnded }
    return Submission(needsNetwork: write.queueing == nil, hasUnsettledTwin: !twins.isEmpty) { [self] step in
      // A second press joins the first.
      let task = running ?? Task { await take(step) }
      running = task
      let outcome = await task.value
      release(after: outcome)
      return outcome
    }
  }

  /// False once the app has locked or signed out since the review.
  private var isOfThisEra: Bool { era == outbox.courier.client.authorizer?.era }

  private func take(_ step: SubmissionStep) async -> Outcome {
    defer { running = nil }
    let next: Outcome
    switch (outcome, step) {
    case (nil, .send) where isOfThisEra: next = await begin()
    case (nil, _): next = .failed(.cancelled)
    case (.needsCode, .verify(let code)): next = await verify(code)
    case (.needsCode, .abandon): next = read(await outbox.withdraw(key, because: .cancelled, owner: .person))
    case (.unknown, .check), (.unknown, .send): next = await check()
    case (let same?, _): return same
    }
    outcome = next
    return next
  }

  /// An end is marked as seen only after the screen has it, so a crash before that shows it again.
  private func release(after outcome: Outcome) {
    switch outcome {
    case .needsCode: break
    case .queued, .unknown: outbox.held.remove(key)
    case .done, .failed:
      outbox.work.start { [outbox, key] in
        try? outbox.dismiss(key)
        outbox.held.remove(key)
        await outbox.catchUp()
      }
    }
  }

  private func begin() async -> Outcome {
    var entry = OutboxEntry(write, key: key, at: outbox.time.now)
    entry.mayHaveArrived = entry.lane == nil
    outbox.held.insert(key)
    do { try outbox.store.add(entry) } catch { return .failed(error) }
    guard let lane = entry.lane else { return await send(entry, stepUp: nil, isInDoubt: false) }
    var verdict = Verdict.open(.offline)
    await outbox.turns.take {
      let first = try? outbox.store.entries().first { $0.lane == lane && !$0.state.hasEnded }
      if let first, first.key == key { verdict = await outbox.sendQueued(first) }
    }
    guard case .open = verdict, outbox.store[key]?.state != .unknown else { return read(verdict) }
    outbox.work.start { [outbox] in await outbox.drain(.ifStale) }
    return .queued
  }

  private func send(_ entry: OutboxEntry, stepUp: Secret?, isInDoubt: Bool) async -> Outcome {
    let delivery = await outbox.courier.send(entry, stepUp: stepUp, owner: .person)
    let verdict = Verdict(delivery)
    switch verdict {
    case .needsCode: return .needsCode(nil)
    case .done, .refused, .voided:
      outbox.conclude(entry, with: verdict)
      return read(verdict)
    case .rejected(let error), .open(let error):
      guard isInDoubt || delivery.isInDoubt else {
        outbox.conclude(entry, with: .refused(error))
        return .failed(error)
      }
      let reason = if case .rejected = verdict { error } else { ServiceError.notDelivered }
      return read(await outbox.withdraw(key, because: reason, owner: .person))
    }
  }

  private func verify(_ code: Secret) async -> Outcome {
    guard let entry = outbox.store[key], isOfThisEra else { return .unknown }
    do { return await send(entry, stepUp: try await outbox.courier.stepUp(entry, code: code), isInDoubt: true) } catch {
      return .needsCode(error)
    }
  }

  /// The bank is asked even if the background has settled the key, since only it has the receipt.
  private func check() async -> Outcome {
    guard isOfThisEra else { return .unknown }
    if case .failed(let error) = outbox.store[key]?.state { return .failed(error) }
    let verdict = await outbox.courier.settle(key, owner: .person)
    if let entry = outbox.store[key] { outbox.conclude(entry, with: verdict) }
    return read(verdict)
  }

  private func read(_ verdict: Verdict) -> Outcome {
    switch verdict {
    case .done(let receipt, _): (try? JSON.decode(Receipt.self, from: receipt)).map(Outcome.done) ?? .unknown
    case .refused(let error): .failed(error)
    case .voided: .failed(.notDelivered)
    case .needsCode, .rejected, .open: .unknown
    }
  }
}
