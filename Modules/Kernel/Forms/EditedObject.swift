import Primitives

/// What a form overwrites at the bank, so that it can tell when someone else has changed that meanwhile.
public struct EditedObject<Draft, Source> {
  /// The fields that start with the object's values.
  private let fields: [WritableKeyPath<Draft, String>]
  /// The version that the write names. Nil if there is none, and the form then asks the bank before it sends.
  public let version: (Source) -> EntityTag?

  public init(fields: [WritableKeyPath<Draft, String>], version: @escaping (Source) -> EntityTag? = { _ in nil }) {
    self.fields = fields
    self.version = version
  }

  /// Whether a draft that was made from the original could undo a change. A new version alone is no such change.
  public func hasChanged(from original: Source, to current: Source, makeDraft: (Source) -> Draft) -> Bool {
    if let seen = version(original), seen == version(current) { return false }
    let before = makeDraft(original)
    let after = makeDraft(current)
    return fields.contains { before[keyPath: $0] != after[keyPath: $0] }
  }

  /// The bank's draft, with what the customer typed in each field that the bank has left as it was.
  public func merge(_ typed: Draft, madeFrom original: Draft, into current: Draft) -> Draft {
    var merged = current
    for field in fields where current[keyPath: field] == original[keyPath: field] {
      merged[keyPath: field] = typed[keyPath: field]
    }
    return merged
  }
}
