import BankTestKit
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreHTTP
import CoreOffline
import CorePlatform
import CoreStorage
import CoreTelemetry
import Foundation
import Operations
import Primitives
import Queries
import SandboxBank
import ServiceErrors
import SessionModel
import Synchronization
import TestKit
import TestSupport

/// One seeded run: a customer makes payments while the network, the clock, the power and the bank fail at random.
@MainActor
final class Simulation {
  enum Dialect {
    /// The sandbox as it is.
    case settle
    /// An ordinary REST API: only `Idempotency-Key`, and paged lists.
    case replay
  }

  private static let faults: [FakeNetwork.Fault] = [
    .unreachable, .loseRequest, .loseReply, .loseReply, .garbleReply, .stall, .delay,
    .status(403), .status(500), .status(503), .status(429, retryAfter: 3), .status(429, retryAfter: 60),
  ]

  let phone: Phone
  let checker: OutcomeChecker
  let secondDevice: SecondDevice
  let withdrawals: WithdrawalChecker
  let trace: (_ event: String, _ detail: String) -> Void
  var random: SeededGenerator
  var orderCount: Int64 = 0
  /// The order whose screen still shows "outcome unknown".
  var unknownOrder: Order?
  private(set) var power: Power = Power()
  private let disk: Disk = Disk()
  private let clock: SkewedTime
  /// The share of requests that meet a fault, in percent.
  private var faultRate: Int = 0
  private var isOffline: Bool = false
  private var keyOfLostReply: String?
  /// The file of a backup that has not been restored yet.
  private var backup: String?

  init(seed: Int, dialect: Dialect, trace: @escaping (String, String) -> Void) throws {
    self.trace = trace
    random = SeededGenerator(seed: seed)
    phone = try Phone(seed: seed, transactions: 6)
    clock = SkewedTime(phone.time)
    checker = OutcomeChecker(phone)
    secondDevice = SecondDevice(beside: phone)
    withdrawals = WithdrawalChecker(phone)
    phone.environment.time = clock
    phone.syncPageSize = 4
    switch dialect {
    case .settle: _ = phone.provideAccounts()
    case .replay: useOrdinaryBank()
    }
  }

  func run() async throws {
    phone.network.fault = { [unowned self] in fault(for: $0) }
    launch()
    try await phone.signIn()
    for _ in 1...30 {
      changeConditions()
      if happens(percent: 15) {
        try await editStandingOrder()
      } else {
        try await takeRandomAction()
      }
      await useConsents()
      await phone.work.settled()
      try await reopenApp()
      try checker.checkFreshness()
      try secondDevice.checkThatNoEditWasUndone()
      // A customer does not always look at the list.
      if happens(percent: 80) { try await readPendingList() }
    }
    try await runWithoutFaults()
    try checker.checkFinalState()
    try secondDevice.checkResults(shownBy: checker)
    await phone.traces.finish()
    try withdrawals.checkFinalState()
  }

  private func useOrdinaryBank() {
    phone.useOrdinaryBank()
    phone.feeds = [CachedAccounts.pagedLists]
    phone.network.ordinaryBank?.hasChangeFeeds = false
    phone.network.ordinaryBank?.rewriteSuccess = { [unowned self] response in
      random.pick([response, HTTPResponse(201, body: response.body), HTTPResponse(202), HTTPResponse(204)])
    }
  }

  private func changeConditions() {
    if happens(percent: 25) {
      faultRate = random.pick([0, 20, 50, 80])
      isOffline = happens(percent: 15)
    }
    if happens(percent: 20) {
      power.fail(afterCommitPoints: 1 + random.number(below: 14))
    }
    if happens(percent: 10) {
      trace("full disks", "")
      disk.fill(afterCommits: random.number(below: 6))
    } else if happens(percent: 50) {
      disk.free()
    }
    if happens(percent: 40) {
      phone.network.deliverLate()
    }
  }

  private func takeRandomAction() async throws {
    phone.session.noteActivity()
    switch random.number(below: 21) {
    case 0..<7:
      try await pay(queued: happens(percent: 35))
    case 7:
      try await checkUnknownOrder()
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
      let time = random.pick([40, 200, 700, TimeInterval.hours(9), .days(8)])
      // A bank that forgets keys cannot tell a request that is days late from a new one, and no network holds one so long.
      if phone.dialect != .settle, time > .hours(1) { phone.network.deliverLate() }
      phone.time.advance(by: time)
      phone.lifecycle?.tick()
    case 12:
      trace("clock jumps", "")
      let jump = random.pick([-TimeInterval.days(2), -200, 200, .days(2)])
      clock.skew.withLock { $0 = min($0 + jump, .days(4)) }
    case 13:
      trace("expiries", "")
      let expire = random.pick([phone.bank.expireAccessTokens, phone.bank.expireCursors])
      try expire()
    case 14:
      try phone.bank.charge("3.50", at: "Kiosk", by: "demo")
    case 15:
      try phone.bank.runAhead(days: 3)
    case 16, 17:
      try await rename()
      if !power.isOff, phone.session.state == .active {
        changeConditions()
        try await rename()
      }
    case 18:
      await sendNow()
    default:
      try backUpOrRestoreBank()
    }
  }

  private func backUpOrRestoreBank() throws {
    guard let path = backup else {
      let path = phone.folder["backup-\(random.number(below: 1 << 30)).db"]
      try checker.backUpBank(to: path)
      backup = path
      return
    }
    trace("restored banks", "")
    phone.network.deliverLate()
    try secondDevice.checkThatNoEditWasUndone()
    try checker.restoreBank(from: path)
    try secondDevice.noteRestore()
    try withdrawals.noteRestore()
    backup = nil
  }

  private func fault(for request: HTTPRequest) -> FakeNetwork.Fault? {
    if !power.isOff { withdrawals.noteSending(request) }
    guard !power.isOff, !isOffline else { return .unreachable }
    checker.noteSending(request)
    race(with: request)
    let key = request.headers["idempotency-key"] ?? ""
    trace("requests", "\(request.method) \(request.target) \(key)")
    // A gateway often turns away the retry of a write whose reply it has just lost.
    if keyOfLostReply == key, happens(percent: 30) {
      keyOfLostReply = nil
      trace("refusals after a lost reply", key)
      return .status(403)
    }
    guard happens(percent: faultRate) else { return nil }
    if happens(percent: 4) {
      trace("locks in flight", "")
      phone.session.lock(because: .idle)
    }
    let fault = random.pick(Self.faults)
    if case .loseReply = fault, !key.isEmpty { keyOfLostReply = key }
    let event = request.target == "/oauth/token" ? "faults of a refresh" : "faults"
    trace(event, String(describing: fault))
    return fault
  }

  private func launch() {
    let power = Power()
    self.power = power
    checker.noteRestart()
    unknownOrder = nil
    phone.storageOptions.onCommit = { [disk] (phase) throws(ServiceError) in
      try power.passCommitPoint()
      if phase == .before { try disk.takeRoomForCommit() }
    }
    let vaultFile = SecretFile("vault.json", in: phone.home)
    phone.environment.platform.secrets = PoweredSecrets(file: vaultFile, power: power)
    phone.launch()
    provideConsents()
  }

  /// The customer restarts the app, unlocks it, or signs in, until it shows their data.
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
        unknownOrder = nil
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

  /// Faults end, late requests arrive, and time passes. The customer keeps the app open, and presses what it offers.
  private func runWithoutFaults() async throws {
    repairNetwork()
    phone.network.deliverLate()
    for round in 1...20 {
      phone.time.advance(by: 120)
      phone.session.noteActivity()
      phone.lifecycle?.tick()
      await phone.sync()
      let wasQuiet = try phone.session.state == .active && !power.isOff && phone.pending.isEmpty
      try await reopenApp()
      try await resolvePendingList()
      try await reopenApp()
      try await readPendingList()
      if round > 1, wasQuiet, !power.isOff, try phone.pending.isEmpty { return }
    }
    throw Mismatch("an operation is still pending after 40 quiet minutes")
  }

  /// The customer also leaves the screen of an unknown outcome.
  private func repairNetwork() {
    disk.free()
    faultRate = 0
    isOffline = false
    keyOfLostReply = nil
    unknownOrder = nil
  }

  /// For an action that a fault may well stop. The customer sees an error, and goes on.
  func attempt(_ action: () async throws -> Void) async {
    do {
      try await action()
    } catch {
      trace("errors shown", String(describing: error))
    }
  }

  func happens(percent: Int) -> Bool {
    random.number(below: 100) < percent
  }
}
