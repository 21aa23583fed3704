// The released API, which takes its cryptography from OpenSSL.

import CoreAPI
@_exported import CoreFlags
import CoreStorage
import LinuxCrypto

extension FeatureFlags {
  public convenience init(
    folder: Folder,
    client: APIClient,
    defaults: [String: Bool],
    device: @escaping @MainActor () -> String
  ) {
    self.init(
      folder: folder,
      client: client,
      cryptography: OpenSSLCryptography(),
      log: client.log,
      defaults: defaults,
      deviceID: device
    )
  }
}

extension FlagRules {
  public func value(of key: String, on device: String) -> Bool? {
    value(of: key, on: device, using: OpenSSLCryptography())
  }
}
