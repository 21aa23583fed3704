import CorePlatform
import Foundation
import Primitives

/// Reads what Linux says about a process in /proc.
public struct ProcessIntegrity: IntegrityChecking {
  private let process: String

  public init(process: String = "self") {
    self.process = process
  }

  public var signals: [IntegritySignal] {
    var signals: [IntegritySignal] = []
    if isTraced { signals.append(.debugger) }
    if hasPreloadedLibrary { signals.append(.preloadedLibrary) }
    if wasLaunched(with: "SSLKEYLOGFILE") { signals.append(.tlsKeyLog) }
    return signals
  }

  private var isTraced: Bool {
    let status = text(of: "/proc/\(process)/status").split(separator: "\n")
    guard let tracer = status.first(where: { $0.hasPrefix("TracerPid:") }) else { return false }
    return tracer.contains { $0.isNumber && $0 != "0" }
  }

  private var hasPreloadedLibrary: Bool {
    wasLaunched(with: "LD_PRELOAD") || !text(of: "/etc/ld.so.preload").trimmed.isEmpty
  }

  /// Whether the variable had a value at launch. Unsetting it later does not change that.
  private func wasLaunched(with variable: String) -> Bool {
    let assignments = text(of: "/proc/\(process)/environ").split(separator: "\0")
    return assignments.contains { $0.hasPrefix(variable + "=") && $0 != variable + "=" }
  }

  /// A file that is absent or cannot be read gives no signal.
  private func text(of path: String) -> String {
    let data = try? FileHandle(forReadingAtPath: path)?.readToEnd()
    return data?.text ?? ""
  }
}
