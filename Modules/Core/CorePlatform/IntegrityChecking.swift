/// Looks for signs that something else can read the app's memory or its traffic.
public protocol IntegrityChecking: Sendable {
  /// Each signal once at most. It is read on the main actor, so it must not wait for the network.
  var signals: [IntegritySignal] { get }
}

/// A signal is only advice, since whoever controls the device can hide it. Its raw value is reported to the bank.
public enum IntegritySignal: String, CaseIterable, Sendable {
  case debugger
  case preloadedLibrary = "preloaded_library"
  /// The TLS library has been told to write its session keys to a file.
  case tlsKeyLog = "tls_key_log"
}
