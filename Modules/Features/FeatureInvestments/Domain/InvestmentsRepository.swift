enum InvestmentsFailure: Error, Equatable {
  case unreadable
}

protocol InvestmentsRepository: Sendable {
  func items() async throws(InvestmentsFailure) -> [InvestmentsItem]
}
