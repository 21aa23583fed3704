import CoreHTTP
import Primitives
import TestKit

/// A refusal by the API (RFC 9457) or by the sign-in service (OAuth).
private struct RefusalBody: Decodable {
  enum CodingKeys: String, CodingKey {
    case code, detail, error
    case errorDescription = "error_description"
  }

  let code: String?
  let detail: String?
  let error: String?
  let errorDescription: String?
}

extension Phone {
  /// The bank's own words for a refusal, by its code, such as `quote_expired`.
  ///
  /// It throws unless the bank has sent this phone that refusal, so call it after the refused step.
  public func refusal(_ code: String) throws -> String {
    let bodies = network.failures.compactMap {
      try? JSON.decode(RefusalBody.self, from: $0.body)
    }
    let body = bodies.last { ($0.code ?? $0.error) == code }
    guard let text = body?.detail ?? body?.errorDescription else {
      let codes = bodies.compactMap { $0.code ?? $0.error }
      throw Mismatch("the bank refused with \(codes), and not with '\(code)'")
    }
    return text
  }
}
