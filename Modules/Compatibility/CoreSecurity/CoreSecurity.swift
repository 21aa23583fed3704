// The released API, which takes its cryptography from OpenSSL.

@_exported import CoreAuth
@_exported import CoreCryptography
@_exported import CorePlatform
import Foundation
@_exported import LinuxCrypto
@_exported import LinuxDevice
import Primitives
import ServiceErrors

extension Vault {
  public init(
    storage: any SecretStoring,
    cost: Int = standardCost,
    time: any TimeSource,
    entropy: any Entropy
  ) {
    self.init(storage: storage, cryptography: OpenSSLCryptography(), cost: cost, time: time, entropy: entropy)
  }
}

extension KeyedHash {
  public func of(_ message: Data) -> Data { code(for: message) }
}

// Released adapters have neither method. `Services.init(_:)` wipes their vault by its file name, as it always has.
// If a vault is left after that, signing out throws.

extension SecretStoring {
  public func remove() throws(ServiceError) {}
}

extension LocalUnlocking {
  public func erase() throws(ServiceError) {}
}
