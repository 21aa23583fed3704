import CoreHTTP
import Foundation
import SharedKernel

/// A call of the bank's API.
public struct APIRequest: Sendable {
  /// Who sends it again if it fails. There is only ever one owner, since nested retries multiply.
  public enum Owner: Sendable {
    /// The client, up to three times. It waits while the breaker is open.
    case background
    /// The client, up to three times. A person is waiting, so it goes even if the breaker is open.
    case person
    /// The caller. It is sent once.
    case caller
  }

  public var http: HTTPRequest
  public var owner: Owner
  public var needsToken: Bool = true
  public var timeout: TimeInterval = 20

  /// - Parameter path: What follows `/v1/`. Each part is encoded, so an id cannot change the path.
  public init(_ method: String, _ path: [String], query: [String: String] = [:], body: Data? = nil, owner: Owner) {
    let target =
      "/v1/" + path.map(\.percentEncoded).joined(separator: "/") + (query.isEmpty ? "" : "?" + Form.encode(query))
    self.init(
      HTTPRequest(
        method, target, headers: body == nil ? [:] : ["content-type": "application/json"], body: body ?? Data()),
      owner: owner)
  }

  public init(_ http: HTTPRequest, owner: Owner) {
    self.http = http
    self.owner = owner
  }

  /// The same call, for someone who is not signed in.
  public var anonymous: APIRequest {
    var request = self
    request.needsToken = false
    return request
  }

  /// No POST is sent again without a key.
  var mayBeRetried: Bool { owner != .caller && (http.method != "POST" || http.headers["idempotency-key"] != nil) }
}

/// How a call ended.
public struct Delivery: Sendable {
  /// The bank's answer, unless it was a fault or asked for patience.
  public var result: Result<HTTPResponse, ServiceError>
  /// Whether an attempt went out and brought no answer, so that the bank may yet act on it.
  public var isInDoubt: Bool = false
  /// How long the bank asked to be left alone.
  public var retryAfter: TimeInterval?
}

extension HTTPResponse {
  private struct Problem: Decodable {
    let code: String
    let detail: String
  }

  /// What a reply that is no success says.
  public var failure: ServiceError {
    guard let problem = try? JSON.decode(Problem.self, from: body) else { return .unreadableReply }
    return .refused(Refusal(code: problem.code, detail: problem.detail))
  }

  public func decoded<Reply: Decodable>(as _: Reply.Type = Reply.self) throws(ServiceError) -> Reply {
    guard isSuccess else { throw failure }
    guard let reply = try? JSON.decode(Reply.self, from: body) else { throw .unreadableReply }
    return reply
  }
}
