import CoreCommandLine
import CorePlatform
import Forms
import Localization
import Operations
import Primitives
import Queries

/// Which bank to talk to. A development build reads it from `--profile`, and a production build has it compiled in.
struct Profile: Decodable {
  private enum CodingKeys: String, CodingKey {
    case version, address, issuer, pins, flags
    case anchor = "trust_anchor"
  }

  var version: Int?
  var address: String?
  /// An OpenID provider other than the bank.
  var issuer: String?
  var anchor: String?
  var pins: [String]?
  /// The value of each flag that the bank has no rule for.
  var flags: [String: Bool]?

  /// The address with no slash at its end. Empty if there is no bank.
  var baseURL: String {
    guard let address else { return "" }
    return address.hasSuffix("/") ? String(address.dropLast()) : address
  }

  /// A pin may be written as curl prints it, with `sha256//` in front.
  var trust: Trust {
    let hashes = (pins ?? []).map { String($0.trimmed.trimmingPrefix("sha256//")) }
    return Trust(anchor: anchor ?? "", pins: hashes)
  }

  static func load(for options: Options) throws(UsageError) -> Profile {
    #if PRODUCTION
      return try decode(CompiledBank.profile, from: "the compiled-in profile")
    #else
      guard let path = options.profile else { return Profile() }
      return try decode(Streams.text(ofFile: path), from: path)
    #endif
  }

  private static func decode(_ text: String, from source: String) throws(UsageError) -> Profile {
    guard let profile = try? JSON.decode(Profile.self, from: text.data) else {
      throw UsageError("\(source) is not a profile. Use the profile.json that 'bank-sandbox serve' writes.")
    }
    guard profile.version ?? 1 == 1 else {
      throw UsageError("\(source) is from a newer release. Update bankapp.")
    }
    guard let address = profile.address else { return profile }
    let trust = profile.trust
    guard address.hasPrefix("https://"), !trust.anchor.isEmpty, !trust.pins.isEmpty else {
      throw UsageError("\(source) needs an address that starts with https://, a trust_anchor and pins.")
    }
    return profile
  }
}
