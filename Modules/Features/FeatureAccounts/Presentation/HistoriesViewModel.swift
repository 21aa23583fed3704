import BankScreens
import DomainAccount
import Observation

/// A summary of the histories of all accounts. It is worked out again whenever one of them changes.
@MainActor @Observable
final class HistoriesViewModel<Choice, Summary: Sendable>: CachedViewModel<[Account]> {
  typealias Summarize = @MainActor ([Account], Choice, any ScreenHost) async throws(ServiceError) -> Summary

  /// What the customer has chosen to see, such as a month.
  private(set) var choice: Choice
  private(set) var summary: ViewState<Summary> = .loading
  private let repository: any AccountRepository
  private let summarize: Summarize
  @ObservationIgnored private var historyChanges: Subscription?
  @ObservationIgnored private var reading: Task<Void, Never>?
  @ObservationIgnored private var isWaitingToRead: Bool = false

  init(repository: any AccountRepository, choice: Choice, summarize: @escaping Summarize) {
    self.repository = repository
    self.choice = choice
    self.summarize = summarize
    super.init(repository.accountsWithHistories)
  }

  func choose(_ choice: Choice) {
    self.choice = choice
    summary = .loading
    didRead()
  }

  override func didRead() {
    followHistories()
    guard let accounts = value, let host else { return }
    reading?.cancel()
    let task = Task { await load(for: accounts, in: host) }
    reading = task
    host.work.start { await task.value }
  }

  override func close() {
    super.close()
    historyChanges = nil
    reading?.cancel()
  }

  /// It also observes a history that has not arrived yet. If the accounts cannot be read, `state` already shows the
  /// error.
  private func followHistories() {
    let accounts = (try? repository.accounts.read())?.value ?? []
    let signals = accounts.flatMap { repository.history(of: $0.id).status.signals }
    historyChanges = Subscription(to: signals) { [weak self] in self?.historyChanged() }
  }

  /// A sync signals once for each account, and each read visits every account. So the signals that come while a read
  /// is waiting share that read.
  private func historyChanged() {
    guard !isWaitingToRead, let host else { return }
    isWaitingToRead = true
    host.work.start { [self] in
      await reading?.value
      // A history is still missing, and this waits for the sync that brings it.
      if value == nil { await refresh(.ifStale) }
      isWaitingToRead = false
      if historyChanges != nil { cacheChanged() }
    }
  }

  private func load(for accounts: [Account], in host: any ScreenHost) async {
    do {
      let result = try await summarize(accounts, choice, host)
      if !Task.isCancelled { summary = .content(result) }
    } catch {
      if !Task.isCancelled { summary = .failed(error) }
    }
  }
}
