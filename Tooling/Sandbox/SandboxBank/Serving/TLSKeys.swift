import CoreStorage
import LinuxCrypto
import Primitives

/// The server's certificate and keys, as its home stores them.
struct TLSKeys: Codable {
  private static let fileName: String = "tls.json"
  private static let currentVersion: Int = 1

  private let version: Int
  let key: Secret
  let backupKey: Secret
  let certificate: String

  /// Reads them, or makes and stores them on the first run.
  init(in home: Folder) throws {
    if let stored = try home.read(Self.fileName) {
      guard let keys = try? JSON.decode(Self.self, from: stored), keys.isUsable else {
        throw BackOfficeError(
          "\(home[Self.fileName]) is damaged or from a newer release. Remove it to get a new certificate.")
      }
      self = keys
      return
    }
    let signingKey = try SigningKey()
    version = Self.currentVersion
    key = signingKey.pem
    backupKey = try SigningKey().pem
    certificate = try signingKey.loopbackCertificate(named: "Sandbox Bank")
    try home.write(JSON.encode(self), to: Self.fileName)
  }

  private var isUsable: Bool {
    version == Self.currentVersion && (try? SigningKey(pem: key)) != nil
  }
}
