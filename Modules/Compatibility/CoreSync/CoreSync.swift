// The released API, which takes its cryptography from OpenSSL and keeps no log.

@_exported import CoreBackend
import CoreLogging
@_exported import CoreOffline
import CoreStorage
import LinuxCrypto

extension LocalStores {
  public convenience init(folder: Folder, options: Database.Options = Database.Options()) {
    self.init(folder: folder, cryptography: OpenSSLCryptography(), log: .disabled, options: options)
  }
}
