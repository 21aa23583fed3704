import CoreAPI
import CoreAuth
import CoreBackend
import CoreDiagnostics
import CoreOffline
import CorePlatform
import CoreTelemetry
import Operations
import Primitives
import Queries
import ServiceErrors
import SessionModel

/// Starts the work that no screen asks for: at launch, on unlocking, on a push, when the network is back, and on a timer.
@MainActor
public final class Lifecycle {
  /// How often a locked app that is offline tries the bank, in seconds.
  private static let probeInterval: Int = 3

  private let services: Services
  private var subscriptions: [Subscription] = []
  /// Nil before `start` and after `stop`.
  private var timer: Task<Void, Never>?
  private var pushListener: Task<Void, Never>?
  private var isDraining: Bool = false
  private var reconnects: ReconnectBackoff = ReconnectBackoff()

  /// - Parameter feeds: The feeds that the features which are switched on own or need.
  public init(_ services: Services, feeds: @escaping @MainActor () -> [AnyFeed]) {
    self.services = services
    services.engine.declared = { [weak services] in
      let featureFeeds = feeds()
      let names = Set(featureFeeds.map(\.name))
      let consentFeeds = services?.consents.feeds ?? []
      return featureFeeds + consentFeeds.filter { !names.contains($0.name) }
    }
    subscriptions = [
      Subscription(to: [services.session.changed]) { [unowned self] in sessionChanged() },
      // A withdrawal of consent enters the outbox at the press.
      Subscription(to: services.outbox.unfinished.signals) { [unowned self] in self.services.dropWithdrawnTelemetry() },
      Subscription(to: [services.client.monitor.didReconnect]) { [unowned self] in
        reconnects.isSyncWanted = isActive
        synchronizeIfReconnected()
      },
    ]
  }

  /// Starts the timer, and listens for pushes while unlocked. A simulation calls `tick` itself instead.
  public func start() {
    services.environment.platform.crashReporter.install()
    services.makeFilesPrivate()
    services.environment.platform.exporter.removeUnfinishedExports()
    services.work.start { [self] in await finishLaunch() }
    timer = Task {
      for second in 1... {
        await services.environment.time.sleep(seconds: 1)
        guard !Task.isCancelled else { return }
        tick()
        if second.isMultiple(of: Self.probeInterval) { await probeNetworkIfLocked() }
      }
    }
  }

  /// Waits for running work to end, locks, and gives the last spans a few seconds to be sent.
  public func stop() async {
    timer?.cancel()
    timer = nil
    pushListener?.cancel()
    await pushListener?.value
    services.engine.stopDownloads()
    await services.work.settled()
    subscriptions = []
    if isActive { await services.telemetry.flush() }
    services.session.lock(because: .launch)
    await services.traces.settled()
  }

  /// Locks an idle session, and sends the spans and the outbox's entries whose time has come.
  public func tick() {
    services.session.checkClock()
    services.traces.tick()
    synchronizeIfReconnected()
    if isActive, services.outbox.hasLostWrites {
      services.work.start { [services] in await services.repeatLostWithdrawals() }
    }
    guard isActive, !isDraining, services.outbox.hasWorkDue else { return }
    isDraining = true
    services.work.start { [self] in
      await services.outbox.drain(.ifStale)
      isDraining = false
    }
  }

  private var isActive: Bool { services.session.state == .active }
  private var isStarted: Bool { timer != nil }

  /// The launch ends when the app knows which features are on, or that the bank cannot tell it.
  private func finishLaunch() async {
    await services.client.tracer.trace(.launch, since: services.launchedAt, outcome: \.self) {
      await services.flags.refresh()
      return services.client.monitor.outcome
    }
  }

  /// Starts work that a sign-in or a payment has triggered, without counting its requests in that span.
  private func startOutsideAnySpan(_ work: @escaping @MainActor () async -> Void) {
    services.work.start { [services] in await services.client.tracer.outsideAnySpan(work) }
  }

  /// With no session there is no long poll that would notice that the bank is back.
  private func probeNetworkIfLocked() async {
    guard !isActive, services.client.monitor.state == .unavailable else { return }
    await services.flags.refresh(retry: .never)
  }

  private func sessionChanged() {
    pushListener?.cancel()
    let state = services.session.state
    guard state != .signedOut else { return }
    services.log.record("session", .info, ["state": state.logName])
    services.telemetry.record("session", for: .audit, ["state": state.logName])
    guard state == .active else { return }

    for signal in services.environment.platform.integrity.signals {
      services.telemetry.record("integrity", for: .audit, ["signal": PublicText(signal.rawValue)])
    }
    startOutsideAnySpan { [self] in
      // Subscribing first means that no change is missed between the sync and the first push.
      if isStarted { await services.push.subscribe() }
      if isStarted, isActive { listenForPushes() }
      await synchronize()
    }
  }

  private func synchronizeIfReconnected() {
    guard isActive, reconnects.beginSync(at: services.environment.time.now) else { return }
    startOutsideAnySpan { await self.synchronize() }
  }

  private func synchronize() async {
    guard isActive else { return }
    let monitor = services.client.monitor
    let unreachableBefore = monitor.unreachableCount
    defer {
      if monitor.unreachableCount == unreachableBefore { reconnects.reset() }
    }
    await services.flags.refresh()
    await services.outbox.drain(.now)
    let failure = await services.engine.sync()
    // Consents are known only after a sync.
    await services.repeatLostWithdrawals()
    guard failure == nil else { return }
    await services.telemetry.reportLastCrash(from: services.environment.platform.crashReporter)
    await services.telemetry.flush()
  }

  private func listenForPushes() {
    pushListener?.cancel()
    pushListener = Task { [services] in
      while !Task.isCancelled {
        guard let push = await services.push.next() else { continue }
        services.work.start { await Self.handle(push, with: services) }
      }
    }
  }

  private static func handle(_ push: Push, with services: Services) async {
    await services.client.tracer.trace(.push, outcome: SpanOutcome.init(failure:)) {
      guard push.feeds.contains("flags") else {
        return await services.engine.syncWithinSpan(named: push.feeds, retry: .background)
      }
      services.engine.noteChange(of: push.feeds)
      // A feature that has just been switched on has feeds that were never synced.
      await services.flags.refresh()
      return await services.engine.syncWithinSpan(named: nil, retry: .background)
    }
  }
}

extension NetworkMonitor {
  fileprivate var outcome: SpanOutcome {
    switch state {
    case .available: .ok
    case .degraded: .unavailable
    case .unavailable: isUntrusted ? .untrusted : .offline
    }
  }
}

extension SessionState {
  fileprivate var logName: PublicText {
    switch self {
    case .locked(let reason): PublicText("locked.\(reason)")
    case .signInNeeded(let reason): PublicText("signInNeeded.\(reason)")
    default: PublicText(String(describing: self))
    }
  }
}
