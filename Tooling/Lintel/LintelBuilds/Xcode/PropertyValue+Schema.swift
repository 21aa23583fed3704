import LintelSupport

/// A value of the wrong type is refused, since to pass over it could leave a file or a target unchecked.
extension PropertyValue {
  func requireText() throws -> String {
    guard let text else {
      throw Failure.damaged("a text in quotes was expected here", at: location)
    }
    return text
  }

  func requireText(_ key: StaticString) throws -> String { try require(key).requireText() }

  func require(_ key: StaticString) throws -> PropertyValue {
    guard let value = try requireObject()[key] else {
      throw Failure.damaged("this object has no '\(key)'", at: location)
    }
    return value
  }

  @discardableResult
  func requireObject() throws -> PropertyValue {
    guard kind == .dictionary else {
      throw Failure.damaged("an object was expected here", at: location)
    }
    return self
  }

  /// The elements of the list under a key. Xcode leaves an empty list out.
  func list(_ key: StaticString) throws -> [PropertyValue] {
    // A merge can leave a key twice, and then half of its list would be lost.
    let matches = try requireObject().pairs.filter { $0.key.equals(key) }
    if matches.count > 1 {
      throw Failure.damaged("'\(key)' is here twice", at: matches[1].key.location)
    }
    guard let list = matches.first?.value, list.kind != .null else { return [] }
    guard list.kind == .array else {
      throw Failure.damaged("'\(key)' must be a list", at: list.location)
    }
    return list.elements
  }

  func texts(_ key: StaticString) throws -> [String] { try list(key).map { try $0.requireText() } }

  /// The failure for a word that a later Xcode may have added to the format.
  func unknown(_ what: String, _ word: String) -> Failure {
    Failure(
      "this project has the \(what) '\(word)', which lintel does not know",
      remedy: "Correct it here. If Xcode wrote it, update lintel.",
      at: location)
  }
}
