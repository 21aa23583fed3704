import CoreHTTP
import CorePlatform
import Foundation
import Primitives
import SandboxBank

/// The network between an app and a bank in one process. A test chooses the fault that each request meets.
@MainActor
public final class FakeNetwork: HTTPTransport {
  public enum Fault: Sendable {
    case unreachable, untrusted, loseRequest, loseReply, garbleReply
    /// A proxy answers, and the bank sees nothing.
    case status(Int, retryAfter: Int? = nil)
    /// The app gives up while the bank is working on the key. The bank finishes at `deliverLate`.
    case stall
    /// The app gives up, and the request reaches the bank at `deliverLate`.
    case delay
  }

  private static let host: String = "bank.test"
  public static let address: String = "https://" + host

  public var fault: @MainActor (HTTPRequest) -> Fault? = { _ in nil }
  /// Every request that left the app.
  public private(set) var sent: [HTTPRequest] = []
  /// If it is set, it stands in front of the bank.
  public var ordinaryBank: OrdinaryBank?
  var bank: Bank
  /// Each response that reached the app and was not a success.
  private(set) var failures: [HTTPResponse] = []
  private var lateRequests: [@MainActor () -> HTTPResponse] = []

  public init(to bank: Bank) {
    self.bank = bank
  }

  public func send(_ outgoing: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
    var request = outgoing
    request.target.trimPrefix(Self.address)
    request.headers["host"] = Self.host
    let fault = fault(request)
    if case .unreachable = fault { throw .unreachable }
    if case .untrusted = fault { throw .untrusted }
    sent.append(request)
    await Task.yield()
    switch fault {
    case nil:
      let response = receive(request)()
      if !response.isSuccess { failures.append(response) }
      return response
    case .status(let status, let wait):
      var response = HTTPResponse(status)
      response.headers["retry-after"] = wait.map { String($0) }
      return response
    case .garbleReply:
      return HTTPResponse(receive(request)().status, body: "<html>".data)
    case .loseReply:
      _ = receive(request)()
    case .stall:
      lateRequests.append(receive(request))
    case .delay:
      lateRequests.append { [unowned self, request] in receive(request)() }
    case .loseRequest, .unreachable, .untrusted:
      break
    }
    throw .interrupted
  }

  /// Lets the bank finish every stalled or delayed request. The app never sees the responses.
  public func deliverLate() {
    while !lateRequests.isEmpty {
      _ = lateRequests.removeFirst()()
    }
  }

  /// How many requests went to a target with this prefix.
  public func count(_ prefix: String) -> Int {
    sent.count { $0.target.hasPrefix(prefix) }
  }

  private func receive(_ request: HTTPRequest) -> @MainActor () -> HTTPResponse {
    guard let ordinaryBank else { return bank.receive(request) }
    return ordinaryBank.receive(request, at: bank)
  }
}
