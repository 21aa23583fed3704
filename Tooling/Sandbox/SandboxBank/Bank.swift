import CoreHTTP
import CoreStorage
import SharedKernel
import Synchronization

/// A small bank: requests in, responses out. Its clock and randomness are given to it, and it opens no socket.
public final class Bank: Sendable {
  public struct Setup: Sendable {
    /// Decides the demo customer's history. Ids and secrets come from `entropy`.
    public var seed: Int = 1
    /// How many lines the first account's history has.
    public var transactions: Int = 120
    public var time: any TimeSource = SystemTime()
    public var entropy: any Entropy = SystemEntropy()
    public var passwordCost: Int = 14
    /// Whether the customers have anything besides accounts.
    public var seedsProducts: Bool = true

    public init() {}
  }

  static let endpoints: [Endpoint] = [
    SignIn.endpoints, BrowserSignIn.endpoints, Grants.endpoints, PasswordReset.endpoints, Feeds.endpoints,
    Operations.endpoints,
    Platform.endpoints, Account.endpoints, Transfers.endpoints, Payee.endpoints, Payments.endpoints, Card.endpoints,
    Order.endpoints, Loan.endpoints, Notification.endpoints, Application.endpoints, Profile.endpoints,
    Support.endpoints,
    Rewards.endpoints,
  ].flatMap(\.self)

  let database: Database
  let time: any TimeSource
  let entropy: any Entropy
  let passwordCost: Int
  /// The operations that have been received and not yet finished, by customer and key.
  let inFlight: Mutex<Set<[String]>> = Mutex([])

  /// Opens the bank in a database file, and seeds it if it is new.
  public init(path: String, setup: Setup = Setup()) throws {
    database = try Database(path: path, migrations: Schema.migrations)
    time = setup.time
    entropy = setup.entropy
    passwordCost = setup.passwordCost
    try atDesk { desk in if try desk.find(Charter.id, in: Charter.shelf) == nil { try desk.seed(setup) } }
  }

  /// Each method and path, as the OpenAPI file has them.
  public static var routes: [String] { endpoints.map { "\($0.method) \($0.path)" } }

  public func respond(to request: HTTPRequest) -> HTTPResponse { receive(request)() }

  /// Takes a request in, and returns the function that finishes it. In between, its key is in flight.
  public func receive(_ request: HTTPRequest) -> @Sendable () -> HTTPResponse {
    let claim = request.headers["idempotency-key"].flatMap { key in
      (try? atDesk { try $0.authenticate(request) }).map { [$0.customer, key] }
    }
    if let claim, !inFlight.withLock({ $0.insert(claim).inserted }) {
      return { Operations.inFlight.response(request.locale) }
    }
    return { [self] in
      defer { if let claim { _ = inFlight.withLock { $0.remove(claim) } } }
      var response: HTTPResponse
      do { response = try atDesk { try route(request, at: $0) } } catch {
        response = Problem("internal", status: 500, "The bank failed: \(error)").response(request.locale)
      }
      response.headers["cache-control"] = "no-store"
      return response
    }
  }

  func atDesk<Value>(_ work: (Desk) throws -> Value) throws -> Value {
    try database.transaction { try work(Desk(self)) }
  }

  /// A refusal outside an operation keeps what was written before it, which is how wrong attempts are counted.
  private func route(_ request: HTTPRequest, at desk: Desk) throws -> HTTPResponse {
    try desk.runJobs(until: desk.now)
    let path = request.path
    let matches = Self.endpoints.compactMap { endpoint in endpoint.match(path).map { (endpoint: endpoint, id: $0) } }
    do {
      guard !matches.isEmpty else { throw Problem("no_such_path", status: 404, "The API has no such path.") }
      guard let (endpoint, id) = matches.first(where: { $0.endpoint.method == request.method }) else {
        var response = Problem("wrong_method", status: 405, "This path does not take that method.").response(
          request.locale)
        response.headers["allow"] = matches.map(\.endpoint.method).joined(separator: ", ")
        return response
      }
      guard endpoint.access != .anyone else {
        return try endpoint.respond(to: Call(request: request, id: id, desk: desk, session: nil))
      }
      let session = try desk.authenticate(request)
      try Platform.requireCurrentVersion(request, at: desk)
      let call = Call(request: request, id: id, desk: desk.serving(session.customer), session: session.id)
      return endpoint.access == .operation
        ? try Operations.perform(call, with: endpoint) : try endpoint.respond(to: call)
    } catch let problem as Problem {
      return problem.response(request.locale)
    }
  }
}
