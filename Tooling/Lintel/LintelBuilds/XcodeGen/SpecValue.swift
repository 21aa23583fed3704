import LintelManifest
import LintelSupport

/// A value of an XcodeGen spec, which can be merged with another and have its variables replaced.
struct SpecValue: Sendable {
  enum Content: Sendable {
    case text(String)
    case list([SpecValue])
    case map([(key: String, value: SpecValue)])
  }

  private static let replaceSuffix: String = ":REPLACE"

  var content: Content
  /// For the value of a key, where the key stands.
  let location: Location
  /// The folder that a path in it starts from.
  let folder: String

  var text: String? { if case .text(let text) = content { text } else { nil } }
  var pairs: [(key: String, value: SpecValue)] {
    if case .map(let pairs) = content { pairs } else { [] }
  }

  /// The items of a list. Anything else is a list of one.
  var items: [SpecValue] { if case .list(let items) = content { items } else { [self] } }

  var flag: Bool? { text.map { ["true", "yes", "on", "1"].contains($0.lowercased()) } }

  subscript(key: String) -> SpecValue? {
    pairs.first { $0.key == key || $0.key == key + Self.replaceSuffix }?.value
  }

  func texts(_ key: String) -> [String] { self[key]?.items.compactMap(\.text) ?? [] }

  /// Maps are merged and lists are joined, unless the key ends in `:REPLACE`. Otherwise this value wins.
  func merged(onto base: SpecValue) -> SpecValue {
    var result = self
    switch (base.content, content) {
    case (.list(let first), .list(let second)): result.content = .list(first + second)
    case (.map(var pairs), .map(let overrides)):
      let keys = pairs.map { Self.plainKey($0.key) }
      var positions = Dictionary(zip(keys, 0...)) { first, _ in first }
      for (key, value) in overrides {
        guard let position = positions[Self.plainKey(key)] else {
          positions[Self.plainKey(key)] = pairs.count
          pairs.append((key, value))
          continue
        }
        let replaces = key.hasSuffix(Self.replaceSuffix)
        let merged = replaces ? value : value.merged(onto: pairs[position].value)
        pairs[position] = (key, merged)
      }
      result.content = .map(pairs)
    default: break
    }
    return result
  }

  /// The value with each `${name}` replaced, in its texts and keys. One that has no value stays.
  func substituting(_ value: (String) -> String?) -> SpecValue {
    var result = self
    switch content {
    case .text(let text): result.content = .text(Self.substitute(in: text, value))
    case .list(let items): result.content = .list(items.map { $0.substituting(value) })
    case .map(let pairs):
      let substituted = pairs.map { (Self.substitute(in: $0, value), $1.substituting(value)) }
      result.content = .map(substituted)
    }
    return result
  }

  /// The key without `:REPLACE`.
  static func plainKey(_ key: String) -> String {
    key.hasSuffix(replaceSuffix) ? String(key.dropLast(replaceSuffix.count)) : key
  }

  private static func substitute(
    in text: String,
    _ value: (String) -> String?
  ) -> String {
    guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
    let pieces = text.split(separator: "${", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(String(pieces[0])) { result, piece in
      guard let close = piece.firstIndex(of: "}"),
        let found = value(String(piece[..<close]))
      else { return result + "${" + piece }
      return result + found + piece[close...].dropFirst()
    }
  }
}

extension SpecValue {
  /// A key with no value is left out, as XcodeGen does.
  init(_ node: Node, at location: Location? = nil, folder: String) {
    self.location = location ?? node.location
    self.folder = folder
    switch node.value {
    case .null: content = .map([])
    case .text(let text): content = .text(text)
    case .list(let items):
      let present = items.filter { !$0.isNull }
      content = .list(present.map { SpecValue($0, folder: folder) })
    case .map(let pairs):
      let converted = pairs.filter { !$0.value.isNull }.map { pair in
        (pair.key, SpecValue(pair.value, at: pair.keyNode.location, folder: folder))
      }
      content = .map(converted)
    }
  }
}
