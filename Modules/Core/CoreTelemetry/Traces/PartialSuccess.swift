import Foundation
import Primitives

/// What a collector says when it takes a batch but drops some of its spans, or has a warning.
struct PartialSuccess: Decodable {
  private struct Response: Decodable {
    let partialSuccess: PartialSuccess?
  }

  private enum CodingKeys: CodingKey {
    case rejectedSpans, errorMessage
  }

  private static let longestMessage: Int = 200

  let rejectedSpans: Int
  /// For a developer. A collector knows nothing about the customer, so it is safe to log.
  let message: String

  /// Nil for the body of a full success, which may also have an empty `partialSuccess`.
  init?(responseBody: Data) {
    let response = try? JSON.decode(Response.self, from: responseBody)
    guard let partial = response?.partialSuccess else { return nil }
    guard partial.rejectedSpans > 0 || !partial.message.isEmpty else { return nil }
    self = partial
  }

  init(from decoder: any Decoder) throws {
    let container = try decoder.container(keyedBy: CodingKeys.self)
    // OTLP writes a 64-bit number as text, and has a reader accept both forms.
    let text = try? container.decode(String.self, forKey: .rejectedSpans)
    let number = try? container.decode(Int.self, forKey: .rejectedSpans)
    rejectedSpans = number ?? Int(text ?? "") ?? 0
    let errorMessage = try container.decodeIfPresent(String.self, forKey: .errorMessage) ?? ""
    message = String(errorMessage.prefix(Self.longestMessage))
  }
}
