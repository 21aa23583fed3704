import CoreCryptography
import CoreHTTP
import CoreHTTPServer
import CoreStorage
import Foundation
import LinuxCrypto
import Localization
import Primitives

/// The bank on loopback, over TLS, with its faults.
public final class BankServer: Sendable {
  /// What an app needs to reach the bank and to trust it.
  public struct Profile: Codable, Sendable {
    enum CodingKeys: String, CodingKey {
      case version, address, pins
      case anchor = "trust_anchor"
      case timeZone = "time_zone"
    }

    var version: Int = 1
    public let address: String
    public let anchor: String
    /// The key in use, and its backup.
    public let pins: [String]
    /// Nil for UTC.
    var timeZone: String?
  }

  private static let pollsPerSecond: Int = 4

  public let profile: Profile
  private let server: HTTPServer

  /// The data directory keeps the certificate, so that an app's pins stay valid.
  public init(_ bank: Bank, home: Folder, port: Int = 0, faults: Faults = Faults()) throws {
    let keys = try TLSKeys(in: home)
    let inbox = DemoInbox(of: bank, in: home)
    inbox.update()
    server = try HTTPServer(port: port, tls: (keys.key, keys.certificate)) { request in
      let occurs = { (fault: Fault) in
        faults.shouldInject(fault, into: request, entropy: bank.entropy)
      }
      if occurs(.dropRequest) { return .drop }
      if occurs(.unavailable) { return .send(Problem.unavailable.response(.standard)) }
      let finish = bank.receive(request)
      if occurs(.slow) { Thread.sleep(forTimeInterval: 2) }
      let response = Self.waitForEvents(after: finish(), to: request, at: bank)
      // Any request may have mailed a code, or run the job that erases a customer.
      inbox.update()
      if occurs(.dropResponse) { return .drop }
      return occurs(.truncate) ? .truncate(response) : .send(response)
    }
    let zone = bank.timeZone.identifier
    let isUTC = ["GMT", "UTC", "Etc/UTC"].contains(zone)
    profile = Profile(
      address: "https://127.0.0.1:\(server.port)",
      anchor: keys.certificate,
      pins: try [keys.key, keys.backupKey].map { try SigningKey(pem: $0).pin },
      timeZone: isUTC ? nil : zone)
  }

  /// The long poll. It asks the bank repeatedly, since another process may be the one that changes it.
  private static func waitForEvents(after first: HTTPResponse, to request: HTTPRequest, at bank: Bank) -> HTTPResponse {
    guard request.path == ["v1", "events"],
      request.query["cursor"] != nil,
      let seconds = request.query["wait"].flatMap(Int.init)
    else { return first }
    var response = first
    var polls = 0
    while isEmptyEvents(response), polls < seconds * pollsPerSecond {
      Thread.sleep(forTimeInterval: 1 / TimeInterval(pollsPerSecond))
      response = bank.respond(to: request)
      polls += 1
    }
    return response
  }

  /// A refusal is not a list of events, and is sent at once.
  private static func isEmptyEvents(_ response: HTTPResponse) -> Bool {
    let events = try? JSON.decode(API.Events.self, from: response.body)
    return events?.feeds.isEmpty == true
  }
}

extension Problem {
  fileprivate static let unavailable: Problem = Problem(
    "unavailable", status: 503, "The bank is down for a moment.")
}
