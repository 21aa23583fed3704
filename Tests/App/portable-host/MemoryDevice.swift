import CorePlatform
import Foundation
import Operations
import SessionModel
import Synchronization

/// A device that keeps its secrets in memory, and has no browser, crashes or integrity signals.
final class MemoryDevice: SecretStoring, IntegrityChecking, Exporting, BrowserRedirecting, CrashReporting {
  let signals: [IntegritySignal] = []
  private let secrets: Mutex<Data?> = Mutex(nil)

  func load() -> Data? { secrets.withLock { $0 } }
  func save(_ data: Data) { secrets.withLock { $0 = data } }
  func remove() { secrets.withLock { $0 = nil } }

  func export(_ document: Data, named name: String) -> String { name }

  func makeListener(state: String, closingMessage: String) throws(SignInProblem) -> any RedirectListening {
    throw .redirectPortInUse(0)
  }

  func install() {}
  func lastCrash() -> CrashReport? { nil }
  func removeLastCrash() {}
}
