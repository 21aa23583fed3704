import LintelSupport

/// One value that a build setting is given, such as `PRODUCT_NAME[config=Debug] = Bank`.
struct SettingAssignment: Sendable {
  /// The setting's name, followed by its conditions.
  let key: String
  let value: String

  var name: String {
    let name = key.utf8.prefix { $0 != UInt8(ascii: "[") }
    return String(decoding: name, as: UTF8.self).trimmed
  }

  /// Each `[parameter=pattern]` of the key. Older projects put several in one pair of brackets, with commas.
  var conditions: [(parameter: String, pattern: String)] {
    guard key.utf8.last == UInt8(ascii: "]") else { return [] }
    let brackets = key.split(separator: "[").dropFirst()
    let texts = brackets.flatMap { bracket -> [Substring] in
      let text = bracket.prefix { $0 != "]" }
      let pieces = text.split(separator: ",")
      return pieces.allSatisfy { $0.contains("=") } ? pieces : [text]
    }
    return texts.map { text in
      let parameter = text.prefix { $0 != "=" }
      let pattern = text[parameter.endIndex...].dropFirst()
      return (String(parameter).trimmed, String(pattern))
    }
  }
}

extension [SettingAssignment] {
  /// The members of a dictionary of settings, with the one that wins first. More conditions win over fewer.
  var inOrderOfPrecedence: [SettingAssignment] {
    sorted { ($0.conditions.count, $0.key) > ($1.conditions.count, $1.key) }
  }
}
