import BankTestKit
import CoreAssembly
import CoreAuth
import CoreBackend
import CoreTelemetry
import Operations
import Primitives
import SessionModel

/// The customer gives and withdraws consents, while the app records and sends telemetry.
extension Simulation {
  /// Call it after each launch.
  func provideConsents() {
    guard Phone.bankKeepsConsents else { return }
    let list = PagedList(["consents"], items: ["data"], paging: .linkHeader)
    phone.provideConsents(from: phone.dialect == .settle ? nil : list)
  }

  func useConsents() async {
    guard Phone.bankKeepsConsents, !power.isOff, phone.session.state == .active else { return }
    phone.services.telemetry.record("screen", for: .analytics)
    phone.services.telemetry.record("crash", for: .diagnostics)
    let purpose = random.pick(["analytics", "diagnostics"])
    switch random.number(below: 10) {
    case 0, 1:
      await give(purpose)
    case 2:
      await withdraw(purpose)
    case 3:
      // The press comes while a batch is on its way, or waits for a retry.
      let flush = Task { await phone.services.telemetry.flush() }
      await Task.yield()
      await withdraw(purpose)
      _ = await flush.value
    case 4:
      await phone.services.telemetry.flush()
      phone.traces.flush()
    default:
      break
    }
    await phone.traces.settled()
  }

  private func give(_ purpose: String) async {
    trace("consents", purpose)
    let wasWithdrawn = withdrawals.withdrawn.remove(purpose) != nil
    let outcome = await phone.setConsent(purpose, isGiven: true).perform(.send)
    guard wasWithdrawn, case .failed = outcome, !power.isOff else { return }
    withdrawals.withdrawn.insert(purpose)
  }

  /// If the app has locked or cannot store it, the screen says that it failed.
  private func withdraw(_ purpose: String) async {
    guard await phone.setConsent(purpose, isGiven: false).perform(.send) == .queued else { return }
    trace("withdrawals", purpose)
    withdrawals.withdrawn.insert(purpose)
  }
}
