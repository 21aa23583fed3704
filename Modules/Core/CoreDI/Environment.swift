import CoreHTTP
import CoreNetworking
import CorePersistence
import CoreSecurity
import Foundation
import SharedKernel

/// Which bank the app talks to, and what it runs on. A test or a simulation replaces the parts that it must control.
public struct Environment: Sendable {
  public let home: Folder
  public let address: String
  public let transport: any HTTPTransport
  /// The OpenID provider. By default it is the bank.
  public var issuer: String
  public var flagDefaults: [String: Bool] = [:]
  public var time: any TimeSource = SystemTime()
  public var entropy: any Entropy = SystemEntropy()
  public var integrity: any IntegrityChecking = ProcessIntegrity()
  public var secrets: any SecretStoring
  public var exporter: any Exporting = FolderExporter(Folder(FileManager.default.currentDirectoryPath))
  public var passcodeCost: Int = Vault.standardCost
  public var storage: Database.Options = Database.Options()
  public var syncWidth: Int = 4
  public var syncPageSize: Int = 5000
  /// Set by a flag, so that it wins over the person's setting.
  public var forcedLocale: LocaleID?
  public var systemLocale: LocaleID = .standard

  public init(home: Folder, address: String, transport: any HTTPTransport) {
    self.home = home
    self.address = address
    self.transport = transport
    issuer = address
    secrets = SecretFile(HomeStorage.vaultName, in: home)
  }
}

/// The transport of an app that has been told of no bank.
public struct NoTransport: HTTPTransport {
  public init() {}

  public func send(_ request: HTTPRequest, timeout: TimeInterval) throws(TransportError) -> HTTPResponse {
    throw .unreachable
  }
}
