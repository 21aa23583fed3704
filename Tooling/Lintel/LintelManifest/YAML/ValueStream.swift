import LintelSupport

/// Reads a JSON document that is too large to keep.
package enum ValueStream {
  /// Gives each scalar with the keys that lead to it. Each list on the way counts as an empty key.
  package static func read(_ text: String, file: String, receive: (_ keys: [String], _ value: String) -> Void) throws {
    var keys: [String] = []
    var isMap: [Bool] = []
    var awaitsKey: Bool = false
    try EventParser.parse(text, file: file) { event in
      switch event.kind {
      case .listStart, .mapStart:
        guard keys.count < Limits.documentDepth else {
          throw Failure("it is nested too deeply", remedy: "Name another file.", at: event.location)
        }
        keys.append("")
        if case .mapStart = event.kind { isMap.append(true) } else { isMap.append(false) }
      case .collectionEnd: _ = (keys.popLast(), isMap.popLast())
      case .scalar(let key, _) where awaitsKey:
        keys[keys.count - 1] = key
        awaitsKey = false
        return
      case .scalar(let value, _): receive(keys, value)
      case .alias, .documentStart: break
      }
      awaitsKey = isMap.last == true
    }
  }
}
