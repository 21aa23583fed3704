import Foundation
import Primitives

/// HTML in which every interpolated string is escaped, so that no one's text can become markup.
public struct Markup: ExpressibleByStringInterpolation, Sendable {
  public struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var html: String = ""

    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: StaticString) {
      html += literal.description
    }

    public mutating func appendInterpolation(_ markup: Markup?) {
      html += markup?.html ?? ""
    }

    public mutating func appendInterpolation(_ parts: [Markup]) {
      html += parts.map(\.html).joined()
    }

    public mutating func appendInterpolation(_ number: Int) {
      html += String(number)
    }

    public mutating func appendInterpolation(_ text: String) {
      for scalar in text.withoutControlsButIsolates.unicodeScalars {
        let needsEscape = "&<>\"'".unicodeScalars.contains(scalar)
        html += needsEscape ? "&#\(scalar.value);" : String(scalar)
      }
    }
  }

  public let html: String

  public init(stringLiteral literal: StaticString) { html = literal.description }

  public init(stringInterpolation: StringInterpolation) {
    html = stringInterpolation.html
  }
}

extension HTTPResponse {
  public static func html(_ page: Markup, status: Int = 200) -> HTTPResponse {
    HTTPResponse(status, type: "text/html; charset=utf-8", body: page.html.data)
  }
}
