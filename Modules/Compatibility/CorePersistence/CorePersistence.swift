// The released API, which takes its cryptography from OpenSSL and keeps no log.

@_exported import CoreBackend
import CoreCryptography
import CoreLogging
@_exported import CoreStorage
import LinuxCrypto
import ServiceErrors

extension SealedStore {
  public convenience init(
    path: String,
    key: SymmetricKey,
    options: Database.Options = Database.Options()
  ) throws(ServiceError) {
    try self.init(path: path, key: key, cryptography: OpenSSLCryptography(), options: options)
  }
}

extension PlainFile {
  public convenience init(_ name: String, in folder: Folder) {
    self.init(name, in: folder, log: .disabled)
  }
}

extension Folder {
  public var names: [String] { (try? list()) ?? [] }
}

public func storing<Value>(_ work: () throws -> Value) throws(ServiceError) -> Value {
  try withStorageErrors(work)
}
