import BankKernel

@MainActor
protocol InboxRepository: Sendable {
  /// Newest first.
  var items: LiveQuery<[InboxItem]> { get }
  var preferences: LiveQuery<[AlertPreference]> { get }
  func markRead(_ item: InboxItem) -> Submission<Nothing>
  func save(_ preference: AlertPreference) -> Submission<Nothing>
}
