import SharedKernel

/// Marks items as read, and sends nothing for those that are.
@MainActor
struct ReadItemsUseCase {
  let repository: any InboxRepository

  func execute(_ items: [InboxItem]) -> Submission<Nothing> {
    .direct(needsNetwork: false) { () throws(ServiceError) in
      for item in items where !item.isRead {
        if case .failed(let error) = await repository.markRead(item).take(.send) { throw error }
      }
      return Nothing()
    }
  }
}
