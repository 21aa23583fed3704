/// Whether the bank can be reached, as the latest requests have shown.
public enum NetworkState: Sendable {
  case available
  /// Requests get through, but replies are lost or are faults.
  case degraded
  case unavailable
}
