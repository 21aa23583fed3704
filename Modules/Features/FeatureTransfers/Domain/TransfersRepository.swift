enum TransfersFailure: Error, Equatable {
  case unreadable
}

protocol TransfersRepository: Sendable {
  func items() async throws(TransfersFailure) -> [TransfersItem]
}
