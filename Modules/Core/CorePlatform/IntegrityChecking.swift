/// Looks for signs that something else can read the app's memory or its traffic.
public protocol IntegrityChecking: Sendable {
  /// Each signal once at most. It is read on the main actor, so it must not wait for the network.
  var signals: [IntegritySignal] { get }
  /// Whether the TLS library has been told to write its session keys to a file. False by default.
  var isAskedToLogTLSKeys: Bool { get }
}

extension IntegrityChecking {
  public var isAskedToLogTLSKeys: Bool { false }

  /// Every signal, by the name that is reported to the bank.
  public var signalNames: [String] {
    signals.map(\.rawValue) + (isAskedToLogTLSKeys ? ["tls_key_log"] : [])
  }
}

/// A signal is only advice, since whoever controls the device can hide it.
public enum IntegritySignal: String, CaseIterable, Sendable {
  case debugger
  case preloadedLibrary = "preloaded_library"
}
