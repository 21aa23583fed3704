import CoreNetworking
import CoreSecurity
import Foundation
import SharedKernel

extension Session: Authorizing {
  /// However many ask at once, there is one refresh.
  public func accessToken() async throws(ServiceError) -> Secret {
    guard state == .active else { throw .signInNeeded }
    if let access, access.goodDuring.contains(time.now) { return access.token }
    let task =
      refreshing
      ?? Task {
        defer { refreshing = nil }
        do throws(ServiceError) { return .success(try await refresh()) } catch { return .failure(error) }
      }
    refreshing = task
    return try await task.value.get()
  }

  public func tokenWasRefused(_ token: Secret) { if access?.token == token { access = nil } }

  public func tokenWasAccepted() {
    hasReportedDistrust = false
    guard let last = record?.lastContact, time.now > last + .minutes(10) else { return }
    record?.lastContact = time.now
    saveClock()
  }

  /// Locks once, so that the person can unlock and read what is stored while the network is still hostile.
  public func connectionWasUntrusted() {
    guard state == .active, !hasReportedDistrust else { return }
    hasReportedDistrust = true
    lock(because: .untrustedConnection)
  }

  /// The token is given up two minutes early, and also if the clock moves back.
  func keep(_ tokens: Tokens) {
    access = (tokens.access, (time.now - 1)..<(time.now + max(tokens.lifetime - .minutes(2), tokens.lifetime / 2, 0)))
  }

  private func refresh() async throws(ServiceError) -> Secret {
    guard let key, let before = record else { throw .signInNeeded }
    let tokens = if let token = before.refreshToken { try await provider.refresh(token) } else { Tokens?.none }
    // The app may have locked meanwhile. The rotated token is stored all the same, and before anything uses it.
    var next = record ?? before
    guard next.refreshToken == before.refreshToken else { throw .signInNeeded }
    next.refreshToken = tokens.flatMap { $0.refresh ?? before.refreshToken }
    try vault.store(JSON.encode(next), key: key)
    if record != nil { record = next }
    guard state == .active else { throw .signInNeeded }
    guard let tokens else {
      enter(.signInNeeded(.sessionEnded))
      throw .signInNeeded
    }
    keep(tokens)
    return tokens.access
  }
}
