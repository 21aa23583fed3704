// The released API, which takes its cryptography from OpenSSL and waits for the browser on a loopback port.

@_exported import CoreAuth
import CoreLogging
import CoreNetworking
import LinuxCrypto
import Primitives

extension IdentityProvider {
  public convenience init(issuer: String, clientID: String, client: APIClient, time: any TimeSource) {
    self.init(
      issuer: issuer, registration: ClientRegistration(clientID: clientID), client: client,
      cryptography: OpenSSLCryptography(), time: time)
  }
}

extension Session {
  public var era: Int { generation }

  public convenience init(
    provider: IdentityProvider,
    vault: any LocalUnlocking,
    storage: any SessionStorage,
    time: any TimeSource,
    entropy: any Entropy
  ) {
    self.init(
      provider: provider,
      browser: LoopbackRedirect(),
      vault: vault,
      storage: storage,
      time: time,
      entropy: entropy,
      log: .disabled
    )
  }
}
