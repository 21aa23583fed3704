import CoreStorage
import Foundation
import LinuxCrypto
import Primitives

/// The server's certificate and keys, as they are stored in its data directory.
struct TLSKeys: Codable {
  private static let fileName: String = "tls.json"
  private static let currentVersion: Int = 1
  /// A certificate lasts 800 days.
  private static let renewalAge: TimeInterval = .days(700)

  private let version: Int
  let key: Secret
  let backupKey: Secret
  private(set) var certificate: String = ""
  /// Nil in an older file, whose certificate lasts ten years and is not renewed.
  private var issuedAt: Date?

  /// Reads them, or makes and stores them on the first run. An old certificate is renewed on the same key.
  init(in home: Folder) throws {
    if let stored = try home.read(Self.fileName) {
      guard let keys = try? JSON.decode(Self.self, from: stored), keys.isUsable else {
        throw BackOfficeError(
          "\(home[Self.fileName]) is damaged or from a newer release. Remove it to get a new certificate.")
      }
      self = keys
      if let issuedAt, Date() > issuedAt + Self.renewalAge { try issueCertificate(storingIn: home) }
      return
    }
    version = Self.currentVersion
    key = try SigningKey().pem
    backupKey = try SigningKey().pem
    try issueCertificate(storingIn: home)
  }

  private mutating func issueCertificate(storingIn home: Folder) throws {
    certificate = try SigningKey(pem: key).loopbackCertificate(named: "Sandbox Bank")
    issuedAt = Date()
    try home.write(JSON.encode(self), to: Self.fileName)
  }

  private var isUsable: Bool {
    version == Self.currentVersion && (try? SigningKey(pem: key)) != nil
  }
}
