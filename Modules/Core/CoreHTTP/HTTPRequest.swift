import Foundation
import SharedKernel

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
    HTTPRequest(
      "POST", target, headers: ["content-type": "application/x-www-form-urlencoded"], body: Form.encode(fields).data)
  }

  /// The parts of the path, decoded.
  public var path: [String] {
    let parts = target.prefix { $0 != "?" }.split(separator: "/").dropFirst(target.hasPrefix("/") ? 0 : 2)
    return parts.map { $0.removingPercentEncoding ?? String($0) }
  }

  public var query: [String: String] { Form.decode(String(target.drop { $0 != "?" }.dropFirst())) }
  /// Its method, target and body: what makes two writes the same.
  public var identity: Data { "\(method) \(target)\n".data + body }

  public var form: [String: String] { Form.decode(body.text) }
}
