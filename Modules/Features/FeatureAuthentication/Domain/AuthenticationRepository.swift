enum AuthenticationFailure: Error, Equatable {
  case unreadable
}

protocol AuthenticationRepository: Sendable {
  func items() async throws(AuthenticationFailure) -> [AuthenticationItem]
}
