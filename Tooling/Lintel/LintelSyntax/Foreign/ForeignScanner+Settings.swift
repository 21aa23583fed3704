extension ForeignScanner {
  /// Reads the settings that can name a class, in a project file, a spec, an xcconfig or an old-style property list.
  ///
  /// All of these write a key, then `=` or `:`, and then the value. So one search serves them all.
  mutating func scanSettings() {
    addValues(ofKeysWith: "Class")
    addValues(ofKeysWith: "CLASS")
    addValues(ofKeysWith: "LIST_KEY")
    addClassesAfterModuleVariables()
  }

  private mutating func addValues(ofKeysWith needle: StaticString) {
    var position = 0
    while let hit = bytes.find(needle, from: position) {
      let key = hit..<wordEnd(from: hit)
      position = key.upperBound
      let isInfoKey = bytes.matches("LIST_KEY_", at: hit)
      let namesClass = isClassKey(key)
      let isCustomSetting = bytes.matches("CLASS", at: hit)
      guard isInfoKey || namesClass || isCustomSetting else { continue }
      guard let value = value(afterKeyEndingAt: key.upperBound) else { continue }
      addPaths(in: value, as: namesClass ? .className : .string)
      position = value.upperBound
    }
  }

  /// The value of a key, without its quotes. Nil if no value follows, or if it is a sentence.
  private func value(afterKeyEndingAt keyEnd: Int) -> Range<Int>? {
    var position = keyEnd
    // A condition such as `[sdk=iphoneos*]` may follow the key.
    while bytes[position] == "[" {
      let longestCondition = 64
      let rest = position..<min(position + longestCondition, bytes.count)
      guard let closer = rest.first(where: { bytes[$0] == "]" }) else { return nil }
      position = closer + 1
    }
    if isQuote(at: position) { position += 1 }
    position = skippingSpace(from: position)
    guard bytes[position] == "=" || bytes[position] == ":" else { return nil }
    // Ruby writes `=>`, and Tuist may write `.string("…")`.
    position = skippingSpace(from: position + (bytes[position + 1] == ">" ? 2 : 1))
    if bytes.matches(".string(", at: position) { position += ".string(".utf8.count }
    let isQuoted = isQuote(at: position)
    let start = isQuoted ? position + 1 : position
    var end = start
    while end < bytes.count, bytes[end] > 0x20, !isQuote(at: end), bytes[end] != ";", bytes[end] != "," {
      end += 1
    }
    return isQuoted && bytes[end].isBlank ? nil : start..<end
  }

  private func isQuote(at index: Int) -> Bool {
    bytes[index] == "\"" || bytes[index] == "'"
  }

  /// Adds `$(PRODUCT_MODULE_NAME).Card` under any key.
  private mutating func addClassesAfterModuleVariables() {
    var position = 0
    while let hit = bytes.find("ULE_NAME", from: position) {
      position = wordEnd(from: hit)
      guard bytes[position] == ")" || bytes[position] == "}", bytes[position + 1] == "." else { continue }
      let start = position + 2
      // Products are named in the same way, as in `$(PRODUCT_MODULE_NAME).swiftmodule`.
      guard bytes[start].isUppercase else { continue }
      position = addPath(at: start, before: bytes.count, as: .className, in: .ownModule)
    }
  }
}
