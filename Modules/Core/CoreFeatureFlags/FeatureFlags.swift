import CoreNetworking
import CorePersistence
import SharedKernel

/// The rules that the bank last gave. They are cached, so a kill switch holds offline and before unlocking.
@MainActor
public final class FeatureFlags {
  private let cache: PlainFile<FlagRules>
  private let client: APIClient
  private let device: @MainActor () -> String
  private let defaults: [String: Bool]

  /// - Parameter defaults: What holds for a flag that the bank has no rule for.
  public init(folder: Folder, client: APIClient, defaults: [String: Bool], device: @escaping @MainActor () -> String) {
    cache = PlainFile("flags.json", in: folder)
    self.client = client
    self.defaults = defaults
    self.device = device
  }

  /// Observable. Nil if nothing overrides the feature's own default.
  public func value(of key: String) -> Bool? {
    guard let rules = cache.value, rules.flags[key] != nil else { return defaults[key] }
    return rules.value(of: key, on: device())
  }

  public var requiresUpgrade: Bool { cache.value?.refuses(version: Release.version) == true }

  /// If the bank cannot be asked, the cached rules stand.
  public func refresh(owner: APIRequest.Owner = .background) async {
    let request = APIRequest("GET", ["flags"], owner: owner).anonymous
    if let rules: FlagRules = try? await client.reply(to: request), rules != cache.value { try? cache.save(rules) }
  }
}
