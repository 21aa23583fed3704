import CoreAssembly
import CoreAuth
import CorePlatform
import Primitives
import SessionModel

extension Phone {
  public var estimator: any StrengthEstimating { environment.platform.estimator }

  /// Locks the app, and sets a passcode with no check of its strength, as an earlier release did.
  public func forcePasscode(_ passcode: Secret) async throws {
    session.lock(because: .requested)
    let vault = Vault(
      storage: environment.platform.secrets,
      cryptography: environment.platform.cryptography,
      cost: environment.passcodeCost,
      time: time,
      entropy: entropy
    )
    let opened = try await vault.unlock(passcode: Self.passcode)
    try await vault.changePasscode(to: passcode, key: opened.key)
  }
}
