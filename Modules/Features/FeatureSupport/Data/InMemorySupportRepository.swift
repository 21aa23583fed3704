/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemorySupportRepository: SupportRepository {
  var stored: [SupportItem] = []

  func items() -> [SupportItem] { stored }
}
