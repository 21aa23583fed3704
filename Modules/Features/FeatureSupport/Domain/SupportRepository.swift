enum SupportFailure: Error, Equatable {
  case unreadable
}

protocol SupportRepository: Sendable {
  func items() async throws(SupportFailure) -> [SupportItem]
}
