import CoreBackend
import CoreDiagnostics
import CoreOffline
import CorePlatform
import CoreTelemetry
import ServiceErrors

extension Services {
  /// Drops the events, the spans and the crash report that wait under a consent which is being withdrawn.
  func dropWithdrawnTelemetry() {
    if isKnownToBeWithdrawn(.analytics) { telemetry.removeEvents(for: .analytics) }
    guard isKnownToBeWithdrawn(.diagnostics) else { return }
    telemetry.removeEvents(for: .diagnostics)
    traces.noteRefusal()
    do {
      try environment.platform.crashReporter.removeLastCrash()
    } catch {
      log.recordFailure(of: "crash.remove", error)
    }
  }

  /// No one knows which withdrawals a lost file held, so every consent is withdrawn, and the customer chooses again.
  func repeatLostWithdrawals() async {
    guard outbox.hasLostWrites, await consents.withdrawAll() else { return }
    do {
      try outbox.markLostWritesRepeated()
    } catch {
      log.recordFailure(of: "outbox.write", error)
    }
  }

  /// False while the outbox cannot be read, as when the app locks. That is no reason to drop anything.
  private func isKnownToBeWithdrawn(_ purpose: Telemetry.Purpose) -> Bool {
    (try? consents.isBeingWithdrawn(purpose.rawValue)) == true
  }
}
