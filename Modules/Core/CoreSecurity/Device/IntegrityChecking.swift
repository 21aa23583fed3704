import Foundation
import SharedKernel

/// A sign that something else can read the app's memory. It is advice: whoever controls the device can hide it.
public enum IntegritySignal: String, CaseIterable, Sendable {
  case debugger
  case preloadedLibrary = "preloaded_library"
}

public protocol IntegrityChecking: Sendable {
  var signals: [IntegritySignal] { get }
}

/// Reads what Linux says of a process.
public struct ProcessIntegrity: IntegrityChecking {
  private let process: String

  public init(process: String = "self") { self.process = process }

  public var signals: [IntegritySignal] {
    let tracer = text("/proc/\(process)/status").split(separator: "\n").first { $0.hasPrefix("TracerPid:") }
    let isTraced = tracer?.contains { $0.isNumber && $0 != "0" } == true
    let isPreloaded =
      text("/proc/\(process)/environ").split(separator: "\0").contains {
        $0.hasPrefix("LD_PRELOAD=") && $0 != "LD_PRELOAD="
      }
      || !text("/etc/ld.so.preload").trimmed.isEmpty
    return (isTraced ? [.debugger] : []) + (isPreloaded ? [.preloadedLibrary] : [])
  }

  private func text(_ path: String) -> String { (try? FileHandle(forReadingAtPath: path)?.readToEnd())?.text ?? "" }
}
