import CoreHTTP
import CoreHTTPServer
import CoreStorage
import Foundation
import LinuxCrypto
import SharedKernel

/// The bank on loopback, over TLS, with its faults.
public final class BankServer: Sendable {
  /// What an app needs to reach the bank and to trust it.
  public struct Profile: Codable, Sendable {
    enum CodingKeys: String, CodingKey {
      case version, address, pins
      case anchor = "trust_anchor"
    }

    var version: Int = 1
    public let address: String
    public let anchor: String
    /// The key in use, and its backup.
    public let pins: [String]
  }

  private struct Keys: Codable {
    var version: Int = 1
    let key: Secret
    let backupKey: Secret
    let certificate: String
  }

  private struct Events: Decodable {
    let feeds: [String]
  }

  public let profile: Profile
  private let server: HTTPServer

  /// The home keeps the certificate, so that an app's pins stay valid.
  public init(_ bank: Bank, home: Folder, port: Int = 0, faults: Faults = Faults()) throws {
    let keys = try Self.keys(in: home)
    server = try HTTPServer(port: port, tls: (keys.key, keys.certificate)) { request in
      let strikes = { (fault: Fault) in faults.strikes(fault, request, entropy: bank.entropy) }
      if strikes(.dropRequest) { return .drop }
      if strikes(.unavailable) {
        return .send(Problem("unavailable", status: 503, "The bank is down for a moment.").response(.standard))
      }
      let finish = bank.receive(request)
      if strikes(.slow) { Thread.sleep(forTimeInterval: 2) }
      let response = Self.hold(finish(), to: request, at: bank)
      return strikes(.dropResponse) ? .drop : strikes(.truncate) ? .truncate(response) : .send(response)
    }
    profile = Profile(
      address: "https://127.0.0.1:\(server.port)", anchor: keys.certificate,
      pins: try [keys.key, keys.backupKey].map { try SigningKey(pem: $0).pin })
  }

  /// The long poll. It looks again and again, since another process may be the one that changes the bank.
  private static func hold(_ first: HTTPResponse, to request: HTTPRequest, at bank: Bank) -> HTTPResponse {
    guard request.path == ["v1", "events"], request.query["cursor"] != nil,
      let wait = request.query["wait"].flatMap(Int.init)
    else { return first }
    var (response, looks) = (first, 0)
    while (try? JSON.decode(Events.self, from: response.body))?.feeds.isEmpty == true, looks < wait * 4 {
      Thread.sleep(forTimeInterval: 0.25)
      (response, looks) = (bank.respond(to: request), looks + 1)
    }
    return response
  }

  private static func keys(in home: Folder) throws -> Keys {
    let name = "tls.json"
    if let stored = try home.read(name) {
      guard let keys = try? JSON.decode(Keys.self, from: stored), keys.version == 1,
        (try? SigningKey(pem: keys.key)) != nil
      else {
        throw BackOfficeError("\(home[name]) is damaged or from a newer release. Remove it to get a new certificate.")
      }
      return keys
    }
    let key = try SigningKey()
    let keys = Keys(
      key: key.pem, backupKey: try SigningKey().pem, certificate: try key.loopbackCertificate(named: "Sandbox Bank"))
    try home.write(JSON.encode(keys), to: name)
    return keys
  }
}
