enum LoansFailure: Error, Equatable {
  case unreadable
}

protocol LoansRepository: Sendable {
  func items() async throws(LoansFailure) -> [LoansItem]
}
