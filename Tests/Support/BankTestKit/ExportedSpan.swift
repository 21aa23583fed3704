import Foundation
import Primitives

/// A span as it stands in an OTLP request.
public struct ExportedSpan: Decodable {
  private struct Attribute: Decodable {
    let key: String
    let value: [String: String]
  }

  private struct Request: Decodable {
    let resourceSpans: [Resource]
  }

  private struct Resource: Decodable {
    let scopeSpans: [Scope]
  }

  private struct Scope: Decodable {
    let spans: [ExportedSpan]
  }

  public let name: String
  private let traceId: String
  private let spanId: String
  private let attributes: [Attribute]

  public static func all(in body: Data) throws -> [ExportedSpan] {
    try JSON.decode(Request.self, from: body).resourceSpans.flatMap(\.scopeSpans).flatMap(\.spans)
  }

  /// The header of the requests that belong to it.
  public var traceparent: String { "00-\(traceId)-\(spanId)-01" }

  /// Its name, step and outcome, such as `payment send ok`.
  public var summary: String {
    [name, text(of: "app.step"), text(of: "app.outcome")].compactMap(\.self).joined(separator: " ")
  }

  private func text(of key: String) -> String? {
    attributes.first { $0.key == key }?.value["stringValue"]
  }
}
