import Queries

extension LiveQuery {
  /// Applies each edit, oldest first, to the item whose id is the second part of its path, as in `things/ID/name`.
  public func overlaid<Item: Identifiable<String>, Body>(
    with edits: LiveQuery<[Edit<Body>]>,
    _ apply: @escaping @MainActor (inout Item, Edit<Body>) -> Void
  ) -> LiveQuery where Value == [Item] {
    combined(with: edits) { items, edits in
      items.map { item in
        var edited = item
        for edit in edits where edit.path.dropFirst().first == item.id {
          apply(&edited, edit)
        }
        return edited
      }
    }
  }
}
