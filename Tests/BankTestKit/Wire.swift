import CoreHTTP
import CoreNetworking
import Foundation
import SandboxBank
import SharedKernel

/// The network between an app and a bank in one process.
@MainActor
public final class Wire: HTTPTransport {
  public enum Mishap: Sendable {
    case unreachable, untrusted, loseRequest, loseReply, garbleReply
    /// A proxy answers, and the bank sees nothing.
    case status(Int, retryAfter: Int? = nil)
    /// The app gives up while the bank has the key in flight. The bank goes on at `deliverLate`.
    case stall
    /// The app gives up, and the request reaches the bank at `deliverLate`.
    case delay
  }

  public static let address: String = "https://bank.test"

  public var mishap: @MainActor (HTTPRequest) -> Mishap? = { _ in nil }
  /// Every request that left the app.
  public private(set) var sent: [HTTPRequest] = []
  private let bank: Bank
  private var late: [() -> HTTPResponse] = []

  public init(to bank: Bank) { self.bank = bank }

  public func send(_ outgoing: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
    var request = outgoing
    request.target.trimPrefix(Self.address)
    request.headers["host"] = "bank.test"
    let mishap = mishap(request)
    if case .unreachable = mishap { throw .unreachable }
    if case .untrusted = mishap { throw .untrusted }
    sent.append(request)
    await Task.yield()
    switch mishap {
    case nil: return bank.respond(to: request)
    case .status(let status, let wait):
      return HTTPResponse(status, headers: wait.map { ["retry-after": String($0)] } ?? [:])
    case .garbleReply: return HTTPResponse(bank.respond(to: request).status, body: "<html>".data)
    case .loseReply: _ = bank.respond(to: request)
    case .stall: late.append(bank.receive(request))
    case .delay: late.append { [bank, request] in bank.respond(to: request) }
    case .loseRequest, .unreachable, .untrusted: break
    }
    throw .interrupted
  }

  public func deliverLate() { while !late.isEmpty { _ = late.removeFirst()() } }

  /// How many requests went to targets that start so.
  public func count(_ prefix: String) -> Int { sent.count { $0.target.hasPrefix(prefix) } }
}
