import CoreAnalytics
import CoreFeatureFlags
import CoreLogging
import CoreNetworking
import CorePush
import CoreSecurity
import CoreSession
import CoreSync
import SharedKernel

/// Starts the work that no screen asks for: at launch, on unlocking, on a push, when the network is back, and on time.
@MainActor
public final class Lifecycle {
  private let services: Services
  private let crashes: CrashReporter
  private var subscriptions: [Subscription] = []
  private var clock: Task<Void, Never>?
  private var listener: Task<Void, Never>?
  private var isDraining: Bool = false

  /// - Parameter feeds: What the features that are switched on want synced.
  public init(_ services: Services, feeds: @escaping @MainActor () -> [AnyFeed]) {
    self.services = services
    crashes = CrashReporter(folder: services.environment.home)
    services.engine.declared = feeds
    subscriptions = [
      Subscription(to: [services.session.changed]) { [unowned self] in sessionChanged() },
      Subscription(to: [services.client.monitor.cameBack]) { [unowned self] in
        services.work.start { await self.catchUp() }
      },
    ]
  }

  /// Runs the clock and listens for pushes. A simulation calls `tick` itself instead.
  public func start() {
    crashes.install()
    services.work.start { [services] in await services.flags.refresh() }
    clock = Task {
      for second in 1... {
        await services.environment.time.sleep(seconds: 1)
        guard !Task.isCancelled else { return }
        tick()
        // With no session there is no long poll to find that the bank is back.
        if second % 3 == 0, services.session.state != .active, services.client.monitor.state == .unavailable {
          await services.flags.refresh(owner: .caller)
        }
      }
    }
  }

  /// Lets running work end, and locks.
  public func stop() async {
    clock?.cancel()
    clock = nil
    listener?.cancel()
    await listener?.value
    await services.work.settled()
    subscriptions = []
    if services.session.state == .active { await services.telemetry.flush() }
    services.session.lock(because: .launch)
  }

  public func tick() {
    services.session.checkClock()
    guard services.session.state == .active, !isDraining, services.outbox.hasWorkDue else { return }
    isDraining = true
    services.work.start { [self] in
      await services.outbox.drain(.ifStale)
      isDraining = false
    }
  }

  private func sessionChanged() {
    let state = services.session.state
    listener?.cancel()
    guard state != .signedOut else { return }
    services.log.record("session", .info, ["state": PublicText(state.name)])
    services.telemetry.record("session", for: .audit, ["state": PublicText(state.name)])
    guard state == .active else { return }
    for signal in services.environment.integrity.signals {
      services.telemetry.record("integrity", for: .audit, ["signal": PublicText(signal.rawValue)])
    }
    services.work.start { [self] in
      if clock != nil { await services.push.subscribe() }
      await catchUp()
      if clock != nil, services.session.state == .active { listen() }
    }
  }

  private func catchUp() async {
    guard services.session.state == .active else { return }
    await services.flags.refresh()
    await services.outbox.drain(.now)
    guard await services.engine.sync() == nil else { return }
    await crashes.report(to: services.telemetry)
    await services.telemetry.flush()
  }

  private func listen() {
    listener?.cancel()
    listener = Task { [services] in
      while !Task.isCancelled {
        guard let push = await services.push.next() else { continue }
        services.work.start {
          // A feature that has just been switched on has feeds that were never synced.
          let hasNewFlags = push.feeds.contains("flags")
          if hasNewFlags { await services.flags.refresh() }
          await services.engine.sync(named: hasNewFlags ? nil : push.feeds)
        }
      }
    }
  }
}

extension SessionState {
  fileprivate var name: String {
    switch self {
    case .locked(let reason): "locked.\(reason)"
    case .signInNeeded(let reason): "signInNeeded.\(reason)"
    default: String(describing: self)
    }
  }
}
