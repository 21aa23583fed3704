enum NotificationsFailure: Error, Equatable {
  case unreadable
}

protocol NotificationsRepository: Sendable {
  func items() async throws(NotificationsFailure) -> [NotificationsItem]
}
