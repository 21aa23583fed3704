import CoreHTTP
import CoreStorage
import LinuxCrypto
import SharedKernel

/// Idempotency keys. A result is stored in the transaction that posts it, so there is never one without the other.
enum Operations {
  private struct Outcome: Document {
    static let shelf: Shelf<Outcome> = .hidden("operations")

    let id: String
    /// Nil for a key that was voided.
    let fingerprint: String?
    let status: Int
    let body: String
    let feeds: [String]

    var response: HTTPResponse {
      var response = HTTPResponse(
        status, type: status < 300 ? "application/json" : "application/problem+json", body: body.data)
      response.headers["operation-result"] = "stored"
      if !feeds.isEmpty { response.headers["changed-feeds"] = feeds.joined(separator: ",") }
      return response
    }
  }

  static let inFlight: Problem = Problem(
    "in_flight", status: 409, "A request with this key is still being handled. Send it again.")
  private static let keyReused: Problem = Problem(
    "key_reused", status: 422, "This key belongs to another request. Use a new key.")
  private static let voided: Problem = Problem(
    "voided", status: 410, "This key was voided, so nothing is ever done under it.")

  static let endpoints: [Endpoint] = [
    Endpoint("GET", "/v1/operations/{key}", .customer) { try $0.desk.get($0.id, in: Outcome.shelf).response },
    Endpoint("PUT", "/v1/operations/{key}/settlement", .customer) { call in
      if let known = try call.desk.find(checked(call.id), in: Outcome.shelf) { return known.response }
      // A request that is still in flight looks the key up when it goes on, and so finds it void.
      let outcome = Outcome(
        id: call.id, fingerprint: nil, status: voided.status, body: voided.response(call.locale).body.text, feeds: [])
      try call.desk.put(outcome, in: Outcome.shelf)
      return outcome.response
    },
    .json("PUT", "/v1/operations/{key}/step-up", .customer, StepUp.grant),
  ]

  static func perform(_ call: Call, with endpoint: Endpoint) throws -> HTTPResponse {
    let key = try checked(call.request.headers["idempotency-key"] ?? "")
    if let known = try call.desk.find(key, in: Outcome.shelf) {
      guard known.fingerprint == nil || known.fingerprint == call.fingerprint else { throw keyReused }
      return known.response
    }
    call.desk.key = key
    let response: HTTPResponse
    do {
      response = try call.desk.database.transaction { try endpoint.respond(to: call) }
    } catch let refusal as Problem where refusal.status == 422 || refusal.status == 404 {
      response = refusal.response(call.locale)
    }
    let feeds = response.isSuccess ? call.desk.changedFeeds.sorted() : []
    let outcome = Outcome(
      id: key, fingerprint: call.fingerprint, status: response.status, body: response.body.text, feeds: feeds)
    try call.desk.put(outcome, in: Outcome.shelf)
    return outcome.response
  }

  static func checked(_ key: String) throws -> String { try key.checked("Idempotency-Key", 8...128) }
}

extension Call {
  var fingerprint: String { Digest.sha256(request.identity).hex }
}
