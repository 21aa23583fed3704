import CoreAPI
import CorePlatform
import Foundation
import Primitives
import ServiceErrors
import SessionModel

extension Session: AccessTokenProviding {
  /// However many callers ask at once, the token is refreshed only once.
  public func accessToken() async throws(ServiceError) -> Secret {
    guard state == .active else { throw .signInNeeded }
    if let currentToken, currentToken.validity.contains(time.now) {
      return currentToken.value
    }
    let task = refreshTask ?? startRefresh()
    refreshTask = task
    return try await task.value.get()
  }

  public func tokenWasRefused(_ token: Secret) {
    if currentToken?.value == token { currentToken = nil }
  }

  /// The time of the last contact is written to the vault every ten minutes at most.
  public func tokenWasAccepted() {
    hasLockedForUntrustedConnection = false
    guard let lastContact = record?.lastContact else { return }
    guard time.now > lastContact + .minutes(10) else { return }
    record?.lastContact = time.now
    saveTimes()
  }

  /// Locks only once, so the customer can unlock and read what is stored while the network is still unsafe.
  public func connectionWasUntrusted() {
    guard state == .active, !hasLockedForUntrustedConnection else { return }
    hasLockedForUntrustedConnection = true
    lock(because: .untrustedConnection)
  }

  /// The token is given up two minutes before it expires, and also if the clock moves back.
  func keepAccessToken(of tokens: Tokens) {
    let usableTime = max(tokens.lifetime - .minutes(2), tokens.lifetime / 2, 0)
    let now = time.now
    let validity = (now - 1)..<(now + usableTime)
    currentToken = AccessToken(value: tokens.access, validity: validity)
  }

  private func startRefresh() -> Task<Result<Secret, ServiceError>, Never> {
    Task {
      defer { refreshTask = nil }
      do throws(ServiceError) {
        return .success(try await refresh())
      } catch {
        return .failure(error)
      }
    }
  }

  private func refresh() async throws(ServiceError) -> Secret {
    guard let dataKey, let before = record else { throw .signInNeeded }
    var result = RefreshResult.revoked
    if let refreshToken = before.refreshToken {
      result = try await provider.refresh(refreshToken)
    }

    // The rotated token is stored before anything uses it, even if the app has locked meanwhile.
    var updated = record ?? before
    guard updated.refreshToken == before.refreshToken else { throw .signInNeeded }
    switch result {
    case .renewed(let tokens): updated.refreshToken = tokens.refresh ?? before.refreshToken
    case .revoked: updated.refreshToken = nil
    case .declined: break
    }
    try vault.store(updated.encoded(), key: dataKey)
    if record != nil { record = updated }

    guard state == .active else { throw .signInNeeded }
    guard case .renewed(let tokens) = result else {
      enter(.signInNeeded(.sessionEnded))
      throw .signInNeeded
    }
    keepAccessToken(of: tokens)
    return tokens.access
  }
}
