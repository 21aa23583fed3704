import CoreSecurity
import SharedKernel

/// The bank's rules for features and versions.
public struct FlagRules: Codable, Equatable, Sendable {
  public struct Rule: Codable, Equatable, Sendable {
    /// The share of devices that have the feature. 0 is the kill switch.
    public let percent: Int

    public init(percent: Int) { self.percent = percent }
  }

  public let flags: [String: Rule]
  public let minimumVersion: String

  public init(flags: [String: Rule], minimumVersion: String) {
    self.flags = flags
    self.minimumVersion = minimumVersion
  }

  /// A device keeps its place in a rollout as the share grows, and has another place for each flag.
  public func value(of key: String, on device: String) -> Bool? {
    flags[key].map {
      Digest.sha256("\(key):\(device)".data).prefix(4).reduce(0) { $0 << 8 | Int($1) } % 100 < $0.percent
    }
  }

  public func refuses(version: String) -> Bool { version.isVersion(before: minimumVersion) }
}
