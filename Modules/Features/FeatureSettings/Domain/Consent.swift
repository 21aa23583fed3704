struct Consent: Equatable, Identifiable {
  /// The purpose, such as `analytics`.
  let id: String
  let isGiven: Bool
}
