import CorePlatform

/// Checks an `IntegrityChecking` adapter.
public enum IntegrityCheckingSuite {
  /// - Parameters:
  ///   - clean: The adapter on a device with nothing to report.
  ///   - compromised: The adapter on a device, real or simulated, that should raise `signal`.
  public static func run(
    clean: any IntegrityChecking,
    compromised: any IntegrityChecking,
    raising signal: IntegritySignal
  ) throws {
    try require(clean.signals.isEmpty, "raise no signal on a clean device")
    let signals = compromised.signals
    try require(signals.contains(signal), "raise `\(signal)` on a compromised device")
    try require(Set(signals).count == signals.count, "list each signal once")
    try require(compromised.signals == signals, "keep raising a signal after it has been read")
  }
}
