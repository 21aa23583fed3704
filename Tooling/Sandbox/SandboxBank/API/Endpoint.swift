import CoreHTTP
import SharedKernel

/// One method and path of the API.
struct Endpoint: Sendable {
  enum Access {
    case anyone
    case customer
    /// A customer's write, which needs an idempotency key and whose result is stored under it.
    case operation
  }

  let method: String
  /// As the OpenAPI file writes it, such as `/v1/cards/{id}/pin`.
  let path: String
  let access: Access
  private let parts: [String]
  private let handler: @Sendable (Call) throws -> HTTPResponse

  init(
    _ method: String, _ path: String, _ access: Access, raw handler: @escaping @Sendable (Call) throws -> HTTPResponse
  ) {
    self.method = method
    self.path = path
    self.access = access
    self.handler = handler
    parts = path.split(separator: "/").map(String.init)
  }

  static func json(
    _ method: String, _ path: String, _ access: Access,
    _ reply: @escaping @Sendable (Call) throws -> some Encodable & SendableMetatype
  ) -> Endpoint {
    Endpoint(method, path, access) { .json(try reply($0)) }
  }

  /// An operation whose only result is that it is done.
  static func change(_ method: String, _ path: String, _ work: @escaping @Sendable (Call) throws -> Void) -> Endpoint {
    json(method, path, .operation) { call in
      try work(call)
      return Nothing()
    }
  }

  /// The part of the path that stands for its one parameter, or an empty string. Nil if the path is another.
  func match(_ path: [String]) -> String? {
    guard path.count == parts.count, zip(parts, path).allSatisfy({ $0.hasPrefix("{") || $0 == $1 }) else { return nil }
    return zip(parts, path).first { $0.0.hasPrefix("{") }?.1 ?? ""
  }

  func respond(to call: Call) throws -> HTTPResponse { try handler(call) }
}

/// A request, with the desk of the customer who made it.
struct Call {
  let request: HTTPRequest
  /// The parameter of the path.
  let id: String
  let desk: Desk
  let session: String?

  var locale: LocaleID { request.locale }

  func body<Body: Decodable>(_: Body.Type) throws -> Body {
    do { return try JSON.decode(Body.self, from: request.body) } catch let error as DecodingError {
      let place: [any CodingKey] =
        switch error {
        case .keyNotFound(let key, let context): context.codingPath + [key]
        case .typeMismatch(_, let context), .valueNotFound(_, let context), .dataCorrupted(let context):
          context.codingPath
        @unknown default: []
        }
      let field = place.map(\.stringValue).joined(separator: ".")
      throw Problem.malformed(
        place.isEmpty ? "The body is not a JSON object." : "'\(field)' is missing or not as the contract has it.")
    }
  }

  func query(_ name: String) throws -> String {
    guard let value = request.query[name] else { throw Problem.malformed("The query needs '\(name)'.") }
    return value
  }

  func number(_ name: String, in range: ClosedRange<Int>, default standard: Int) throws -> Int {
    guard let text = request.query[name] else { return standard }
    guard let number = Int(text), range.contains(number) else {
      throw Problem.malformed("'\(name)' must be a number from \(range.lowerBound) to \(range.upperBound).")
    }
    return number
  }
}

extension HTTPRequest {
  var locale: LocaleID { LocaleID(String((headers["accept-language"] ?? "").prefix(2))) ?? .standard }
}
