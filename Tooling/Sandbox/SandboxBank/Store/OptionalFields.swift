// The contract leaves out of `required` what the app does not read, so that another bank need not send it.
// This bank always stores those fields, and reads them back.

extension Optional {
  /// The value of a field that the bank always stores.
  func stored(as field: String) throws -> Wrapped {
    guard let self else { throw BackOfficeError("a stored document has no '\(field)'.") }
    return self
  }
}

/// A feed's item whose `id` the contract leaves optional. It is stored as the item alone.
struct Identified<Item: Codable & Sendable>: Document {
  private enum Key: CodingKey {
    case id
  }

  let id: String
  var item: Item

  init(_ item: Item, id: KeyPath<Item, String?>) throws {
    self.id = try item[keyPath: id].stored(as: "id")
    self.item = item
  }

  init(from decoder: any Decoder) throws {
    id = try decoder.container(keyedBy: Key.self).decode(String.self, forKey: .id)
    item = try Item(from: decoder)
  }

  func encode(to encoder: any Encoder) throws { try item.encode(to: encoder) }
}
