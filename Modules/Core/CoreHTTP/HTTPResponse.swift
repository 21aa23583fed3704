import Foundation
import Primitives

public struct HTTPResponse: SelfRedacting, Sendable {
  public var status: Int
  /// By name in lower case.
  public var headers: [String: String]
  public var body: Data

  public init(_ status: Int, headers: [String: String] = [:], body: Data = Data()) {
    self.status = status
    self.headers = headers
    self.body = body
  }

  public init(_ status: Int, type: String, body: Data) {
    self.init(status, headers: ["content-type": type], body: body)
  }

  /// A value that cannot be encoded gives a 500.
  public static func json(_ value: some Encodable, status: Int = 200) -> HTTPResponse {
    guard let body = try? JSON.encode(value) else {
      return .text("The reply cannot be encoded as JSON.", status: 500)
    }
    return HTTPResponse(status, type: "application/json", body: body)
  }

  public static func text(_ text: String, status: Int = 200) -> HTTPResponse {
    HTTPResponse(status, type: "text/plain; charset=utf-8", body: text.data)
  }

  public static func redirect(to location: String) -> HTTPResponse {
    HTTPResponse(303, headers: ["location": location])
  }

  public var isSuccess: Bool { (200..<300).contains(status) }

  /// The members of a header that is a list, without the space around them. Empty if the header is absent.
  public func list(_ name: String) -> [String] {
    let members = (headers[name] ?? "").split(separator: ",")
    return members.map { String($0).trimmed }.filter { !$0.isEmpty }
  }

  /// Adds a header as it arrives. Values of the same name are joined into a list, as in RFC 9110, and an exact repeat
  /// is dropped. Cookies cannot be joined, so the last one is kept.
  public mutating func addHeader(_ name: String, value: String) {
    let name = name.lowercased()
    if let earlier = headers[name], earlier != value, name != "set-cookie" {
      headers[name] = earlier + ", " + value
    } else {
      headers[name] = value
    }
  }
}
