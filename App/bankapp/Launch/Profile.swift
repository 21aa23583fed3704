import CoreCommandLine
import CoreDI
import CoreNetworking
import CorePersistence
import SharedKernel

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
  /// What holds for a flag that the bank has no rule for.
  var flags: [String: Bool]?

  static func read(_ text: String, from source: String) throws(UsageError) -> Profile {
    guard let profile = try? JSON.decode(Profile.self, from: text.data) else {
      throw UsageError("\(source) is not a profile. Use the profile.json that 'bank-sandbox serve' writes.")
    }
    guard profile.version ?? 1 == 1 else { throw UsageError("\(source) is from a newer release. Update bankapp.") }
    guard let address = profile.address else { return profile }
    guard address.hasPrefix("https://"), profile.anchor?.isEmpty == false, profile.pins?.isEmpty == false else {
      throw UsageError("\(source) needs an address that starts with https://, a trust_anchor and pins.")
    }
    return profile
  }
}

extension Environment {
  init(_ options: Options) throws(UsageError) {
    #if PRODUCTION
      let profile = try Profile.read(CompiledBank.profile, from: "the compiled-in profile")
    #else
      var profile = Profile()
      if let path = options.profile { profile = try Profile.read(Streams.text(ofFile: path), from: path) }
    #endif
    let trust = Trust(
      anchor: profile.anchor ?? "", pins: (profile.pins ?? []).map { String($0.trimmed.trimmingPrefix("sha256//")) })
    let address = profile.address.map { $0.hasSuffix("/") ? String($0.dropLast()) : $0 }
    self.init(
      home: Folder(options.home), address: address ?? "",
      transport: address == nil ? NoTransport() : CurlTransport(trust: trust))
    issuer = profile.issuer ?? issuer
    flagDefaults = profile.flags ?? [:]
    (forcedLocale, systemLocale) = (options.locale, options.systemLocale)
    if let exports = options.exports { exporter = FolderExporter(Folder(exports)) }
  }
}
