enum PaymentsFailure: Error, Equatable {
  case unreadable
}

protocol PaymentsRepository: Sendable {
  func items() async throws(PaymentsFailure) -> [PaymentsItem]
}
