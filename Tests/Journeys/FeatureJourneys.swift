import Testing

/// What a customer can do in each feature, and how it shows in Accounts.
///
/// Each feature adds its tests in `Features/<Name>`. They are one suite so that they run one at a time.
@MainActor @Suite(.serialized)
struct FeatureJourneys {
  let world: World
  /// The steps to the first account's history.
  let history: String = "open accounts; press account-1; press reveal"

  init() async throws { world = try await World.signedIn() }
}
