import CoreHTTP
import CoreStorage
import LinuxCrypto
import Primitives

/// Idempotency keys. A result is stored in the transaction that posts it, so there is never one without the other.
enum OperationEndpoints {
  static let all: [Endpoint] = [
    Endpoint("GET", "/v1/operations/{key}", .customer, respond: storedResult),
    Endpoint("PUT", "/v1/operations/{key}/settlement", .customer, respond: settle),
    .json("PUT", "/v1/operations/{key}/step-up", .customer, StepUp.grant),
  ]

  /// Runs an endpoint once for its key, and answers every repeat with the stored result.
  static func perform(_ call: APICall, with endpoint: Endpoint) throws -> HTTPResponse {
    let store = call.store
    let key = try validatedKey(call.request.idempotencyKey ?? "")
    if let known = try store.find(key, in: OperationResult.collection) {
      guard known.isVoided || known.fingerprint == call.fingerprint else {
        throw Problem.keyReused
      }
      return known.response
    }
    store.idempotencyKey = key
    let response: HTTPResponse
    do {
      response = try store.database.transaction { try respond(to: call, with: endpoint) }
    } catch let refusal as Problem where [404, 412, 422].contains(refusal.status) {
      response = refusal.response(call.locale)
    }
    let result = OperationResult(
      id: key,
      fingerprint: call.fingerprint,
      status: response.status,
      body: response.body.text,
      feeds: response.isSuccess ? store.changedFeeds.sorted() : [])
    try store.put(result, in: OperationResult.collection)
    return result.response
  }

  static func validatedKey(_ key: String) throws -> String {
    try key.validated(as: "Idempotency-Key", length: 8...128)
  }

  /// A refusal that keeps its writes is returned, since throwing it would roll them back.
  private static func respond(to call: APICall, with endpoint: Endpoint) throws -> HTTPResponse {
    do {
      return try endpoint.respond(call)
    } catch let refusal as Problem where refusal.keepsWrites {
      return refusal.response(call.locale)
    }
  }

  private static func storedResult(_ call: APICall) throws -> HTTPResponse {
    try call.store.get(call.id, in: OperationResult.collection).response
  }

  /// Voids a key that has no result. A request that is still in flight looks its key up later, and finds it void.
  private static func settle(_ call: APICall) throws -> HTTPResponse {
    let key = try validatedKey(call.id)
    if let known = try call.store.find(key, in: OperationResult.collection) {
      return known.response
    }
    let refusal = Problem.keyVoided.response(call.locale)
    let result = OperationResult(
      id: key, fingerprint: nil, status: refusal.status, body: refusal.body.text, feeds: [])
    try call.store.put(result, in: OperationResult.collection)
    return result.response
  }
}

private struct OperationResult: Document {
  static let collection: DocumentCollection<Self> = .hidden("operations")

  /// The idempotency key.
  let id: String
  /// Nil for a key that was voided.
  let fingerprint: String?
  let status: Int
  let body: String
  /// The feeds that the operation changed.
  let feeds: [String]

  var isVoided: Bool { fingerprint == nil }

  var response: HTTPResponse {
    let type = status < 300 ? "application/json" : "application/problem+json"
    var response = HTTPResponse(status, type: type, body: body.data)
    response.headers["operation-result"] = "stored"
    if !feeds.isEmpty {
      response.headers["changed-feeds"] = feeds.joined(separator: ",")
    }
    return response
  }
}

extension APICall {
  /// A hash of the method, the target and the body.
  var fingerprint: String { Digest.sha256(request.identity).hex }
}

extension Problem {
  static let keyInFlight: Problem = Problem(
    "in_flight", status: 409,
    "A request with this key is still being handled. Send it again.")
  fileprivate static let keyReused: Problem = Problem(
    "key_reused", status: 422,
    "This key belongs to another request. Use a new key.")
  fileprivate static let keyVoided: Problem = Problem(
    "voided", status: 410,
    "This key was voided, so nothing is ever done under it.")
}

extension HTTPRequest {
  /// The key, which a client may send bare or in quotes.
  var idempotencyKey: String? {
    guard let value = headers["idempotency-key"] else { return nil }
    let isQuoted = value.count >= 2 && value.hasPrefix("\"") && value.hasSuffix("\"")
    return isQuoted ? String(value.dropFirst().dropLast()) : value
  }
}
