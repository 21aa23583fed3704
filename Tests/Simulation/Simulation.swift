import BankTestKit
import CoreAssembly
import CoreAuth
import CoreHTTP
import CoreOffline
import CorePlatform
import CoreStorage
import DomainMoney
import DomainPayment
import Foundation
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Synchronization
import TestKit

/// One seeded run: a person makes payments while the network, the clock and the power fail at random.
@MainActor
final class Simulation {
  private struct Payment {
    let submission: Submission<PaymentReceipt>
    let amount: String
  }

  private static let faults: [FakeNetwork.Fault] = [
    .unreachable, .loseRequest, .loseReply, .loseReply, .garbleReply, .stall, .delay,
    .status(500), .status(503), .status(429, retryAfter: 3), .status(429, retryAfter: 60),
  ]

  private let phone: Phone
  private let clock: SkewedTime
  private let trace: (_ event: String, _ detail: String) -> Void
  private var random: SeededGenerator
  private var checker: OutcomeChecker
  private var power: Power = Power()
  /// The share of requests that meet a fault, in percent.
  private var faultRate: Int = 0
  private var isOffline: Bool = false
  private var paymentCount: Int64 = 0
  /// The payment whose screen still shows "outcome unknown".
  private var unknownPayment: Payment?

  init(seed: Int, trace: @escaping (String, String) -> Void) throws {
    self.trace = trace
    random = SeededGenerator(seed: seed)
    phone = try Phone(seed: seed, transactions: 6)
    clock = SkewedTime(phone.time)
    checker = OutcomeChecker(phone)
    phone.environment.time = clock
    phone.syncPageSize = 4
    _ = phone.provideAccounts()
  }

  func run() async throws {
    phone.network.fault = { [unowned self] in fault(for: $0) }
    launch()
    try await phone.signIn()
    for _ in 1...30 {
      changeConditions()
      try await takeRandomAction()
      await phone.work.settled()
      try await reopenApp()
      try await readPendingList()
    }
    try await runWithoutFaults()
    try checker.checkFinalState()
  }

  private func changeConditions() {
    if happens(percent: 25) {
      faultRate = random.pick([0, 20, 50, 80])
      isOffline = happens(percent: 15)
    }
    if happens(percent: 20) {
      power.fail(afterCommitPoints: 1 + random.number(below: 14))
    }
    if happens(percent: 40) {
      phone.network.deliverLate()
    }
  }

  private func takeRandomAction() async throws {
    phone.session.noteActivity()
    switch random.number(below: 16) {
    case 0..<7:
      try await pay(queued: happens(percent: 35))
    case 7:
      guard let payment = unknownPayment else { return }
      let step: SubmissionStep = happens(percent: 50) ? .check : .send
      try record(await payment.submission.take(step), of: payment)
    case 8:
      await attempt {
        guard let operation = try phone.pending.last else { return }
        try await phone.outbox.cancel(operation.id)
      }
    case 9:
      await phone.sync()
    case 10:
      await phone.outbox.drain(.now)
    case 11:
      phone.time.advance(by: random.pick([40, 200, 700, .hours(9), .days(8)]))
      phone.lifecycle?.tick()
    case 12:
      trace("clock jumps", "")
      let jump = random.pick([-TimeInterval.days(2), -200, 200, .days(2)])
      clock.skew.withLock { $0 += jump }
    case 13:
      trace("expiries", "")
      let expire = random.pick([phone.bank.expireAccessTokens, phone.bank.expireCursors])
      try expire()
    case 14:
      try phone.bank.charge("3.50", at: "Kiosk", by: "demo")
    default:
      try phone.bank.runAhead(days: 3)
    }
  }

  private func pay(queued: Bool) async throws {
    paymentCount += 1
    // Most are small. One kind needs a code, and one is more than the account holds.
    let cents = paymentCount + random.pick([100, 100, 100, 100, 60_000, 900_000_000])
    let submission = try phone.transfer(cents: cents, queued: queued)
    let payment = Payment(submission: submission, amount: Money(minorUnits: cents, .usd).decimalString)
    trace("intents", payment.amount)

    let secondPress = happens(percent: 20) ? Task { await submission.take(.send) } : nil
    var outcome = await submission.take(.send)
    try record(outcome, of: payment)
    _ = await secondPress?.value
    for _ in 1...2 where !power.isOff {
      guard case .needsCode = outcome else { break }
      let step: SubmissionStep = happens(percent: 20) ? .abandon : .verify(code: Secret(try phone.code()))
      outcome = await submission.take(step)
      try record(outcome, of: payment)
    }
  }

  private func record(_ outcome: OperationOutcome<PaymentReceipt>, of payment: Payment) throws {
    // After a crash the person sees no outcome.
    guard !power.isOff else { return }
    switch outcome {
    case .done:
      try record(status: .paid, of: payment.amount)
    case .failed:
      try record(status: .failed, of: payment.amount)
    case .queued, .needsCode:
      try record(status: .open, of: payment.amount)
    case .unknown:
      trace("unknown outcomes", payment.amount)
      unknownPayment = payment
      try record(status: .open, of: payment.amount)
    }
  }

  private func record(status: OutcomeChecker.Status, of amount: String) throws {
    if status != .open { trace("called \(status)", amount) }
    try checker.record(status, of: amount)
  }

  /// The person reads the pending list, and dismisses what has ended.
  private func readPendingList() async throws {
    for operation in try phone.pending {
      let amount = operation.label.figure ?? ""
      guard operation.state.hasEnded else {
        try record(status: .open, of: amount)
        continue
      }
      try record(status: operation.state == .done ? .paid : .failed, of: amount)
      await attempt { try phone.outbox.dismiss(operation.id) }
    }
  }

  private func fault(for request: HTTPRequest) -> FakeNetwork.Fault? {
    guard !power.isOff, !isOffline else { return .unreachable }
    let key = request.headers["idempotency-key"] ?? ""
    trace("requests", "\(request.method) \(request.target) \(key)")
    guard happens(percent: faultRate) else { return nil }
    if happens(percent: 4) {
      trace("locks in flight", "")
      phone.session.lock(because: .idle)
    }
    let fault = random.pick(Self.faults)
    let event = request.target == "/oauth/token" ? "faults of a refresh" : "faults"
    trace(event, String(describing: fault))
    return fault
  }

  private func launch() {
    let power = Power()
    self.power = power
    unknownPayment = nil
    phone.storageOptions.onCommit = { (_) throws(ServiceError) in try power.passCommitPoint() }
    let vaultFile = SecretFile("vault.json", in: phone.home)
    phone.environment.platform.secrets = PoweredSecrets(file: vaultFile, power: power)
    phone.launch()
  }

  /// The person restarts the app, unlocks it, or signs in, until it shows their data.
  private func reopenApp() async throws {
    for _ in 1...40 {
      if power.isOff {
        trace("crashes", "")
        launch()
      }
      switch phone.session.state {
      case .active:
        return
      case .locked:
        unknownPayment = nil
        await attempt { try await phone.unlock() }
      case .signInNeeded:
        trace("sign-ins", "")
        clock.skew.withLock { $0 = 0 }
        repairNetwork()
        await attempt { try await phone.signIn() }
      default:
        throw Mismatch("the app is \(phone.session.state)")
      }
      await phone.work.settled()
    }
    throw Mismatch("the app cannot be opened")
  }

  /// Faults end, late requests arrive, and time passes. The person only keeps the app open.
  private func runWithoutFaults() async throws {
    repairNetwork()
    phone.network.deliverLate()
    for round in 1...20 {
      phone.time.advance(by: 120)
      phone.session.noteActivity()
      phone.lifecycle?.tick()
      await phone.sync()
      let wasRunning = phone.session.state == .active && !power.isOff
      try await reopenApp()
      try await readPendingList()
      if round > 1, wasRunning, !power.isOff, try phone.pending.isEmpty { return }
    }
    throw Mismatch("an operation is still pending after 40 quiet minutes")
  }

  /// The person also leaves the screen of an unknown outcome.
  private func repairNetwork() {
    faultRate = 0
    isOffline = false
    unknownPayment = nil
  }

  /// For an action that a fault may well stop. The person sees an error, and goes on.
  private func attempt(_ action: () async throws -> Void) async {
    do {
      try await action()
    } catch {
      trace("errors shown", String(describing: error))
    }
  }

  private func happens(percent: Int) -> Bool {
    random.number(below: 100) < percent
  }
}
