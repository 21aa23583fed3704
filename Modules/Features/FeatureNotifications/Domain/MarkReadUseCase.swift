import BankKernel

/// Marks the unread ones among some items as read. It stops at the first failure.
@MainActor
struct MarkReadUseCase {
  let repository: any InboxRepository

  func execute(_ items: [InboxItem]) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      for item in items where !item.isRead {
        let outcome = await repository.markRead(item).perform(.send)
        if case .failed(let error) = outcome { throw error }
      }
      return Nothing()
    }
  }
}
