import CoreHTTP
import Localization
import Primitives

/// A request, with the store of the customer who made it.
struct APICall {
  let request: HTTPRequest
  /// The parameter of the path.
  let id: String
  let store: CustomerStore
  /// Nil when no one is signed in.
  let loginID: String?

  var locale: LocaleID { request.locale }

  func body<Body: Decodable>(_: Body.Type) throws -> Body {
    do {
      return try JSON.decode(Body.self, from: request.body)
    } catch let error as DecodingError {
      let keys = error.codingPath.map(\.stringValue)
      guard !keys.isEmpty else {
        throw Problem.malformed("The body is not a JSON object.")
      }
      throw Problem.badField(keys.joined(separator: "."))
    }
  }

  /// The body of a form, whose fields are all text.
  func form<Body: Decodable>(_: Body.Type) throws -> Body {
    try JSON.decode(Body.self, from: JSON.encode(request.form))
  }

  func query(_ name: String) throws -> String {
    guard let value = request.query[name] else {
      throw Problem.malformed("The query needs '\(name)'.")
    }
    return value
  }

  func number(_ name: String, in range: ClosedRange<Int>, default fallback: Int) throws -> Int {
    guard let text = request.query[name] else { return fallback }
    guard let number = Int(text), range.contains(number) else {
      let bounds = "from \(range.lowerBound) to \(range.upperBound)"
      throw Problem.malformed("'\(name)' must be a number \(bounds).")
    }
    return number
  }
}

extension HTTPRequest {
  var locale: LocaleID {
    let language = headers["accept-language"]?.prefix(while: \.isLetter) ?? ""
    return LocaleID(String(language)) ?? .standard
  }
}

extension DecodingError {
  fileprivate var codingPath: [any CodingKey] {
    switch self {
    case .keyNotFound(let key, let context): context.codingPath + [key]
    case .typeMismatch(_, let context): context.codingPath
    case .valueNotFound(_, let context): context.codingPath
    case .dataCorrupted(let context): context.codingPath
    @unknown default: []
    }
  }
}
