import CoreAPI
import CoreAuth
import CorePlatform
import CoreStorage
import Foundation
import Localization
import Operations
import Primitives

/// Which bank the app talks to, and what it runs on. A test or a simulation replaces the parts that it must control.
public struct Environment: Sendable {
  /// The folder that holds the app's data.
  public let home: Folder
  /// The bank's base URL, with no slash at the end.
  public let address: String
  public var platform: Platform
  /// The OpenID provider. By default it is the bank.
  public var issuer: String
  public var registration: ClientRegistration = ClientRegistration()
  public var conventions: APIConventions = APIConventions()
  /// The whole URL that takes traces. With nil they go to the bank.
  public var collector: String?
  /// The value of each flag that the bank has no rule for.
  public var flagDefaults: [String: Bool] = [:]
  /// The zone in which the bank dates its bookings.
  public var timeZone: TimeZone = .gmt
  /// How the bank ends a write.
  public var operations: OperationDialect = .settle
  public var time: any TimeSource = SystemTime()
  public var entropy: any Entropy = SystemEntropy()
  public var passcodeCost: Int = Vault.standardCost
  public var storage: Database.Options = Database.Options()
  /// How many feeds are fetched at the same time.
  public var syncWidth: Int = 4
  public var syncPageSize: Int = 5000
  /// Wins over the customer's setting.
  public var forcedLocale: LocaleID?
  public var systemLocale: LocaleID = .standard

  public init(home: Folder, address: String, platform: Platform) {
    self.home = home
    self.address = address
    self.platform = platform
    issuer = address
  }
}
