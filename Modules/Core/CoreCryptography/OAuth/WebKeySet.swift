/// A provider's JSON Web Key Set. A key that cannot be read is left out, as RFC 7517 asks.
public struct WebKeySet: Decodable, Sendable {
  private enum CodingKeys: CodingKey {
    case keys
  }

  private struct Entry: Decodable {
    let key: WebKey?

    init(from decoder: any Decoder) {
      key = try? WebKey(from: decoder)
    }
  }

  public let keys: [WebKey]

  public init(from decoder: any Decoder) throws {
    let entries = try decoder.container(keyedBy: CodingKeys.self).decode([Entry].self, forKey: .keys)
    keys = entries.compactMap(\.key)
  }
}
