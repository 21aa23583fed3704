import LintelManifest
import LintelSupport

/// Lists the tokens of one file. It reads no value, so a kind of token that the code does not use never fails.
struct TokenFileReader {
  let themes: [String]
  let fileIndex: Int

  func tokens(in text: String, at path: String) throws -> [DesignToken] {
    let document = try Node.parseJSON(text, file: path)
    let tokens: [DesignToken]
    if document["$metadata"]?["tokenSetOrder"] != nil {
      // Tokens Studio puts each set at the top, and leaves the set's name out of aliases.
      let sets = document.members.filter { !$0.key.hasPrefix("$") }
      tokens = sets.flatMap { self.tokens(inGroup: $0.value, at: [], theme: theme(namedIn: $0.key)) }
    } else {
      tokens = self.tokens(inGroup: document, at: [], theme: theme(namedIn: Path.name(of: path)))
    }
    guard !tokens.isEmpty else {
      throw Failure(
        "this file has no design token", remedy: "Export it in the W3C format, where each token has a \"$value\".",
        at: document.location)
    }
    return tokens
  }

  /// The theme in a name such as `Dark.tokens.json` or `theme/high contrast`. The longest that fits wins.
  private func theme(namedIn name: String) -> String? {
    let words = "-\(DesignToken.name(for: name))-"
    let named = themes.filter { words.contains("-\(DesignToken.name(for: $0))-") }
    return named.max { $0.count < $1.count }
  }

  private func tokens(inGroup group: Node, at path: [String], theme: String?) -> [DesignToken] {
    group.members.filter { !$0.key.hasPrefix("$") || $0.key == "$root" }.flatMap { member in
      let path = path + [member.key]
      guard let value = Self.value(of: member.value) else {
        return tokens(inGroup: member.value, at: path, theme: theme)
      }
      return [DesignToken(path: path.joined(separator: "."), value: value, theme: theme, fileIndex: fileIndex)]
    }
  }

  /// Nil for a group. Tools that follow the first drafts write `value` with no dollar sign.
  private static func value(of node: Node) -> Node? {
    if let value = node["$value"] { return value }
    if node["$ref"] != nil { return node }
    return node["value"]?.spelling == nil ? nil : node["value"]
  }
}
