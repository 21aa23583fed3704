import CoreDiagnostics
import Foundation
import Primitives

/// OTLP's `ExportTraceServiceRequest` in its JSON encoding: ids in hex, enums as numbers, and 64-bit numbers as text.
struct OTLPRequest: Encodable {
  fileprivate struct ResourceSpans: Encodable {
    let resource: Resource
    let scopeSpans: [ScopeSpans]
  }

  fileprivate struct Resource: Encodable {
    let attributes: [Attribute]
  }

  fileprivate struct ScopeSpans: Encodable {
    let scope: Scope
    let spans: [OTLPSpan]
  }

  fileprivate struct Scope: Encodable {
    let name: String
  }

  private let resourceSpans: [ResourceSpans]

  init(_ spans: [Span]) {
    let resource = Resource(attributes: [
      Attribute("service.name", "bankapp"),
      Attribute("service.version", Release.version),
    ])
    // Dashboards may filter on this name, so it stays the same whatever the module is called.
    let scope = Scope(name: "CoreTracing")
    let scopeSpans = ScopeSpans(scope: scope, spans: spans.map(OTLPSpan.init))
    resourceSpans = [ResourceSpans(resource: resource, scopeSpans: [scopeSpans])]
  }
}

private struct OTLPSpan: Encodable {
  enum Kind: Int, Encodable {
    case client = 3
  }

  struct Status: Encodable {
    enum Code: Int, Encodable {
      case unset, ok, error
    }

    let code: Code

    init(_ outcome: SpanOutcome) {
      if outcome.isFailure {
        code = .error
      } else {
        code = outcome == .ok ? .ok : .unset
      }
    }
  }

  let traceId: String
  let spanId: String
  let name: String
  let kind: Kind = .client
  let startTimeUnixNano: String
  let endTimeUnixNano: String
  let status: Status
  let attributes: [Attribute]

  init(_ span: Span) {
    traceId = span.id.trace
    spanId = span.id.span
    name = span.flow.name
    startTimeUnixNano = span.start.unixNanoseconds
    endTimeUnixNano = span.end.unixNanoseconds
    status = Status(span.outcome)
    attributes = [
      Attribute("app.outcome", span.outcome.rawValue),
      Attribute("app.requests", span.requestCount),
      span.flow.step.map { Attribute("app.step", $0) },
      span.flow.operation.map { Attribute("app.operation", $0) },
    ].compactMap(\.self)
  }
}

private struct Attribute: Encodable {
  let key: String
  let value: [String: String]

  init(_ key: String, _ text: String) {
    self.key = key
    value = ["stringValue": text]
  }

  init(_ key: String, _ number: Int) {
    self.key = key
    value = ["intValue": String(number)]
  }
}

extension Date {
  /// Zero, which OTLP reads as unknown, for a clock that is outside the years that it can express.
  fileprivate var unixNanoseconds: String {
    let nanoseconds = (timeIntervalSince1970 * 1e9).rounded()
    return String(UInt64(exactly: nanoseconds) ?? 0)
  }
}
