/// A JSON value to write. Keys keep the order they are given in, so the same input always gives the same bytes.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  case number(Int)
  case decimal(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  package init(_ text: String?) { self = text.map(JSON.string) ?? .null }
  package init(_ number: Int) { self = .number(number) }
  package init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }

  /// The object with these members after its own. Any other value stays as it is.
  package func adding(_ more: KeyValuePairs<String, JSON>) -> JSON {
    guard case .object(let pairs) = self else { return self }
    return .object(pairs + more)
  }

  /// The value on one line.
  package var inline: String {
    var text = ""
    writeInline(to: &text)
    return text
  }

  private func writeInline(to text: inout String) {
    switch self {
    case .null: text += "null"
    case .bool(let value): text += String(value)
    case .number(let value): text += String(value)
    case .decimal(let value): text += value.isFinite ? String(value) : "null"
    case .string(let value): text += Self.quote(value)
    case .array(let items):
      text += "["
      for (index, item) in items.enumerated() {
        if index > 0 { text += ", " }
        item.writeInline(to: &text)
      }
      text += "]"
    case .object(let pairs):
      text += "{"
      for (index, (key, value)) in pairs.enumerated() {
        if index > 0 { text += ", " }
        text += Self.quote(key)
        text += ": "
        value.writeInline(to: &text)
      }
      text += "}"
    }
  }

  /// The value as a document whose outer `levels` have one member a line.
  package func document(levels: Int = 2) -> String {
    indented(levels: levels, indent: "") + "\n"
  }

  /// The text in double quotes, which YAML reads as JSON does.
  package static func quote(_ text: String) -> String {
    let isPlain = text.utf8.allSatisfy { byte in
      (0x20..<0x7F).contains(byte) && byte != 0x22 && byte != 0x5C
    }
    return "\"" + (isPlain ? text : text.escaping(escape)) + "\""
  }

  private static func escape(_ scalar: Unicode.Scalar) -> String? {
    switch scalar.value {
    case 0x22, 0x5C: return "\\\(scalar)"
    case 0x0A: return "\\n"
    case 0..<0x20, 0x7F...0x9F, 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF:
      return "\\u" + String(scalar.value | 0x10000, radix: 16).dropFirst()
    default: return nil
    }
  }

  private func indented(levels: Int, indent: String) -> String {
    let inner = indent + "  "
    func block(_ open: String, _ members: [String], _ close: String) -> String {
      "\(open)\n\(inner)\(members.joined(separator: ",\n" + inner))\n\(indent)\(close)"
    }
    switch self {
    case .array(let items) where levels > 0 && items.contains(where: \.isContainer):
      let members = items.map { $0.indented(levels: levels - 1, indent: inner) }
      return block("[", members, "]")
    case .object(let pairs) where levels > 0 && !pairs.isEmpty:
      let members = pairs.map { key, value in
        "\(Self.quote(key)): \(value.indented(levels: levels - 1, indent: inner))"
      }
      return block("{", members, "}")
    default: return inline
    }
  }

  private var isContainer: Bool {
    switch self {
    case .array, .object: true
    default: false
    }
  }
}

extension JSON: ExpressibleByStringInterpolation, ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral {
  package init(stringLiteral text: String) { self = .string(text) }
  package init(integerLiteral number: Int) { self = .number(number) }
  package init(booleanLiteral value: Bool) { self = .bool(value) }
}

extension JSON: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
  package init(arrayLiteral items: JSON...) { self = .array(items) }
  package init(dictionaryLiteral pairs: (String, JSON)...) {
    self = .object(pairs.map { (key: $0, value: $1) })
  }
}
