/// Holds what it is given, which in the app is nothing. Replace it with the feature's real source of data.
struct InMemoryAuthenticationRepository: AuthenticationRepository {
  var stored: [AuthenticationItem] = []

  func items() -> [AuthenticationItem] { stored }
}
