import CoreCryptography
import Primitives

/// The bank's rules for features and versions.
public struct FlagRules: Codable, Equatable, Sendable {
  public struct Rule: Codable, Equatable, Sendable {
    /// The share of devices that have the feature. 0 is the kill switch.
    let percent: Int

    public init(percent: Int) {
      self.percent = percent
    }
  }

  let flags: [String: Rule]
  let minimumVersion: String

  public init(flags: [String: Rule], minimumVersion: String) {
    self.flags = flags
    self.minimumVersion = minimumVersion
  }

  /// Each flag puts a device in one of 100 buckets for good, so a device keeps a feature as its rollout grows.
  public func value(of key: String, on device: String, using cryptography: any Cryptography) -> Bool? {
    guard let rule = flags[key] else { return nil }
    let hash = cryptography.sha256("\(key):\(device)".data)
    let number = hash.prefix(4).reduce(0) { $0 << 8 | Int($1) }
    return number % 100 < rule.percent
  }

  func refuses(version: String) -> Bool {
    version.isVersion(before: minimumVersion)
  }
}
