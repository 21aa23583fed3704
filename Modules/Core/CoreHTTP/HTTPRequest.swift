import Foundation
import Primitives

public struct HTTPRequest: SelfRedacting, Sendable {
  public var method: String
  /// A whole URL for a client, and the path with its query for a server.
  public var target: String
  /// By name in lower case.
  public var headers: [String: String]
  public var body: Data

  public init(_ method: String, _ target: String, headers: [String: String] = [:], body: Data = Data()) {
    self.method = method
    self.target = target
    self.headers = headers
    self.body = body
  }

  public static func form(_ target: String, _ fields: [String: String]) -> HTTPRequest {
    let headers = ["content-type": "application/x-www-form-urlencoded"]
    let body = Form.encode(fields).data
    return HTTPRequest("POST", target, headers: headers, body: body)
  }

  /// The parts of the path, decoded.
  public var path: [String] {
    let parts = target.prefix { $0 != "?" }.split(separator: "/")
    // A whole URL starts with its scheme and its host.
    let skipped = target.hasPrefix("/") ? 0 : 2
    return parts.dropFirst(skipped).map { $0.removingPercentEncoding ?? String($0) }
  }

  public var query: [String: String] {
    let text = target.drop { $0 != "?" }.dropFirst()
    return Form.decode(String(text))
  }

  /// The body, read as an HTML form.
  public var form: [String: String] { Form.decode(body.text) }

  /// The method, target and body. Two writes are the same if these bytes are.
  public var identity: Data { "\(method) \(target)\n".data + body }
}
