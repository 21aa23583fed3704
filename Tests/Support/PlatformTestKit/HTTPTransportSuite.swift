import CoreHTTP
import CorePlatform
import Foundation

/// Checks an `HTTPTransport` over real TLS, against the program `transport-server`.
public struct HTTPTransportSuite {
  /// The line of JSON that `transport-server` prints.
  public struct Server: Codable, Sendable {
    public let address: String
    /// An address that refuses connections.
    public let closedAddress: String
    public let trust: Trust
    /// A certificate and a pin that are not the server's.
    public let otherTrust: Trust

    public init(address: String, closedAddress: String, trust: Trust, otherTrust: Trust) {
      self.address = address
      self.closedAddress = closedAddress
      self.trust = trust
      self.otherTrust = otherTrust
    }
  }

  private let server: Server
  private let makeTransport: (Trust) -> any HTTPTransport
  /// Has a backup pin in front of the server's own.
  private let transport: any HTTPTransport

  public static func run(against server: Server, makeTransport: @escaping (Trust) -> any HTTPTransport) async throws {
    let trust = Trust(anchor: server.trust.anchor, pins: server.otherTrust.pins + server.trust.pins)
    let suite = Self(server: server, makeTransport: makeTransport, transport: makeTransport(trust))
    try await suite.checkResponses()
    try await suite.checkTrust()
    try await suite.checkLostResponses()
    try await suite.checkCompression()
    try await suite.checkSlowReplies()
    try await suite.checkLimits()
  }

  private func checkResponses() async throws {
    var echo = request("echo", body: "grüße")
    echo.method = "PUT"
    echo.headers["x-echo"] = "sent"
    let response = try await transport.send(echo, timeout: 60)
    try require(response.body == Data("PUT grüße".utf8), "send the method and the body unchanged")
    try require(response.headers["x-echo"] == "sent", "send headers, and return them by name in lower case")

    let unavailable = request("unavailable")
    let status = try await transport.send(unavailable, timeout: 60).status
    try require(status == 503, "return an error status as a response")
    try require(try await arrivals(of: unavailable) == 1, "not retry after an error status")

    let redirect = try await transport.send(request("redirect"), timeout: 60)
    try require(redirect.status == 303, "not follow a redirect")
  }

  private func checkTrust() async throws {
    let cases = [
      ("a wrong pin", Trust(anchor: server.trust.anchor, pins: server.otherTrust.pins)),
      ("a wrong chain", Trust(anchor: server.otherTrust.anchor, pins: server.trust.pins)),
      ("no pins", Trust(anchor: server.trust.anchor, pins: [])),
    ]
    for (name, trust) in cases {
      let payment = request("echo")
      let error = await failure(of: payment, through: makeTransport(trust))
      try require(error == .untrusted, "throw `untrusted` for \(name)")
      try require(try await arrivals(of: payment) == 0, "send nothing with \(name)")
    }

    var plain = request("echo")
    plain.target.replace("https:", with: "http:")
    try require(await failure(of: plain, through: transport) == .untrusted, "throw `untrusted` for plain HTTP")

    let refused = HTTPRequest("GET", server.closedAddress)
    let error = await failure(of: refused, through: transport)
    try require(error == .unreachable, "throw `unreachable` if it cannot connect")
  }

  /// HTTP libraries send a request again by themselves when a connection that they have reused drops.
  private func checkLostResponses() async throws {
    for path in ["drop", "truncate"] {
      for body in ["{}", ""] {
        _ = try await transport.send(request("echo"), timeout: 60)
        let payment = request(path, body: body)
        let error = await failure(of: payment, through: transport)
        try require(error == .interrupted, "throw `interrupted` if the response is lost or cut short")
        try require(try await arrivals(of: payment) == 1, "never send a write twice")
      }
    }
  }

  private func checkCompression() async throws {
    let response = try await transport.send(request("compressed"), timeout: 60)
    try require(response.body == Data("inflated".utf8), "ask for gzip, and return the body inflated")

    let tooLarge = await failure(of: request("large-compressed"), through: transport)
    try require(tooLarge == .replyTooLarge, "throw `replyTooLarge` for a body that inflates to over 16 MB")
  }

  private func checkSlowReplies() async throws {
    let steady = try? await transport.send(request("steady"), timeout: 4)
    try require(steady?.body.count == 250_000, "let a reply that keeps arriving take longer than the timeout")

    try await requireTimeout(at: "slow", "give up after the timeout")
    try await requireTimeout(at: "stall", "give up on a body that stops arriving")
    try await requireTimeout(at: "drip", "give up on a body of which less than 8 KB arrives within the timeout")
  }

  /// On a busy machine the time may run out before anything is sent.
  private func requireTimeout(at path: String, _ requirement: String) async throws {
    let slow = request(path)
    let error = await failure(of: slow, through: transport, timeout: 1)
    try require(error != nil, requirement)
    let hasArrived = try await arrivals(of: slow) > 0
    try require(error == .interrupted || !hasArrived, "throw `interrupted` if a request that was sent times out")
  }

  private func checkLimits() async throws {
    let tooLarge = await failure(of: request("large"), through: transport)
    try require(tooLarge == .replyTooLarge, "throw `replyTooLarge` for a body over 16 MB")

    let cancelled = request("slow")
    let task = Task { [transport] in try await transport.send(cancelled, timeout: 60) }
    try require(try await becomesTrue { try await arrivals(of: cancelled) > 0 }, "send a request when it is asked to")
    task.cancel()
    let error = await errorThrown { try await task.value } as? TransportError
    try require(error == .interrupted, "throw `interrupted` if a request that was sent is cancelled")
  }

  /// A POST with an id of its own, by which the server counts its arrivals.
  private func request(_ path: String, body: String = "{}") -> HTTPRequest {
    HTTPRequest("POST", "\(server.address)/\(path)?id=\(UUID())", body: Data(body.utf8))
  }

  private func arrivals(of request: HTTPRequest) async throws -> Int {
    let question = HTTPRequest("GET", "\(server.address)/arrivals?of=\(request.query["id"] ?? "")")
    let response = try await transport.send(question, timeout: 60)
    return try JSONDecoder().decode(Int.self, from: response.body)
  }

  private func failure(
    of request: HTTPRequest,
    through transport: any HTTPTransport,
    timeout: TimeInterval = 60
  ) async -> TransportError? {
    await errorThrown { try await transport.send(request, timeout: timeout) } as? TransportError
  }
}
