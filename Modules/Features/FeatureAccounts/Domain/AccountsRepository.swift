enum AccountsFailure: Error, Equatable {
  case unreadable
}

protocol AccountsRepository: Sendable {
  func items() async throws(AccountsFailure) -> [AccountsItem]
}
