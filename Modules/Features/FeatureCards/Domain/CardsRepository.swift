enum CardsFailure: Error, Equatable {
  case unreadable
}

protocol CardsRepository: Sendable {
  func items() async throws(CardsFailure) -> [CardsItem]
}
