import SharedKernel

extension LiveQuery {
  /// Lays each edit, oldest first, over the item whose id is the second part of its path, as in `cards/ID/freeze`.
  public func overlaid<Item: Identifiable<String>, Body>(
    with edits: LiveQuery<[Edit<Body>]>, _ apply: @escaping @MainActor (inout Item, Edit<Body>) -> Void
  ) -> LiveQuery where Value == [Item] {
    combined(with: edits) { items, edits in
      items.map { item in edits.filter { $0.path.dropFirst().first == item.id }.reduce(into: item) { apply(&$0, $1) } }
    }
  }
}
