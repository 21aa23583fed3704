import CoreHTTP
import Primitives

/// One method and path of the API.
struct Endpoint: Sendable {
  typealias Handler<Reply> = @Sendable (APICall) throws -> Reply

  enum Access {
    case anyone
    case customer
    /// A customer's write, which needs an idempotency key and whose result is stored under it.
    case operation
  }

  let method: String
  /// As the contract writes it, such as `/v1/cards/{id}/pin`.
  let path: String
  let access: Access
  let respond: Handler<HTTPResponse>
  private let segments: [String]

  init(_ method: String, _ path: String, _ access: Access, respond: @escaping Handler<HTTPResponse>) {
    self.method = method
    self.path = path
    self.access = access
    self.respond = respond
    segments = path.split(separator: "/").map(String.init)
  }

  static func json(
    _ method: String, _ path: String, _ access: Access,
    _ reply: @escaping Handler<some Encodable & SendableMetatype>
  ) -> Endpoint {
    Endpoint(method, path, access) { .json(try reply($0)) }
  }

  /// An endpoint whose only reply is that the work is done.
  static func command(
    _ method: String, _ path: String, _ access: Access = .operation, _ perform: @escaping Handler<Void>
  ) -> Endpoint {
    json(method, path, access) { call in
      try perform(call)
      return Nothing()
    }
  }

  /// The value of its path's one parameter, or an empty string if it has none. Nil if the path is not its own.
  func match(_ path: [String]) -> String? {
    guard path.count == segments.count else { return nil }
    var parameter = ""
    for (segment, given) in zip(segments, path) {
      if segment.hasPrefix("{") {
        parameter = given
      } else if segment != given {
        return nil
      }
    }
    return parameter
  }
}
