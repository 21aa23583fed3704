import BankKernel
import DomainAccount

extension AccountRepository {
  /// The accounts, once each one's history has arrived whole. It is as old as the oldest, and outdated if any is.
  var accountsWithHistories: LiveQuery<[Account]> {
    LiveQuery(signals: accounts.signals) { urgency in
      if let problem = await accounts.refresh(urgency) { return problem }
      return await refreshHistories(urgency)
    } read: { () throws(ServiceError) in
      guard let cached = try accounts.read() else { return nil }
      var ages = [cached.fetchedAt]
      var isOutdated = cached.isOutdated
      var isInDoubt = cached.isInDoubt
      for account in cached.value {
        guard let status = try history(of: account.id).status.read() else { return nil }
        ages.append(status.fetchedAt)
        isOutdated = isOutdated || status.isOutdated
        isInDoubt = isInDoubt || status.isInDoubt
      }
      let oldest = ages.compactMap(\.self).min()
      return Cached(cached.value, fetchedAt: oldest, isOutdated: isOutdated, isInDoubt: isInDoubt)
    }
  }

  private func refreshHistories(_ urgency: Refresh) async -> ServiceError? {
    do {
      for account in try accounts.read()?.value ?? [] {
        if let problem = await history(of: account.id).status.refresh(urgency) { return problem }
      }
      return nil
    } catch {
      return error
    }
  }
}
