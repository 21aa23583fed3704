import LintelManifest
import LintelSupport

/// Lists the tokens of one file, where a later one overrides an earlier one. It parses no value, so a kind of token that
/// the code does not use cannot make it fail.
struct TokenFileReader {
  let themes: [String]
  let fileIndex: Int

  func tokens(in text: String, at path: String) throws -> [DesignToken] {
    let document = try Node.parseJSON(text, file: path)
    let tokens: [DesignToken]
    if let order = document["$metadata"]?["tokenSetOrder"] {
      let setNames = order.elements.compactMap(\.spelling)
      tokens = self.tokens(inSetsOf: document, order: setNames)
    } else {
      let mode = document["$extensions"]?["com.figma.modeName"]?.spelling ?? ""
      let theme = [mode, Path.name(of: path), path].compactMap(theme(namedIn:)).first
      tokens = self.tokens(inGroup: document, at: [], theme: theme)
    }
    guard !tokens.isEmpty else {
      throw Failure(
        "this file has no design token",
        remedy: "Export it in the W3C format, where each token has a \"$value\".",
        at: document.location)
    }
    return tokens
  }

  /// Tokens Studio puts each set at the top, and leaves the set's name out of aliases. `$themes` lists each theme's sets.
  private func tokens(inSetsOf document: Node, order: [String]) -> [DesignToken] {
    var themesBySet: [String: [String]] = [:]
    for entry in document["$themes"]?.elements ?? [] {
      guard let theme = entry["name"]?.spelling.flatMap(theme(namedIn:)) else { continue }
      let selected = entry["selectedTokenSets"]?.members ?? []
      for set in selected where set.value.spelling != "disabled" {
        themesBySet[set.key, default: []].append(theme)
      }
    }
    let sets = document.members.filter { !$0.key.hasPrefix("$") }
    let ordered = sets.sorted(on: { order.firstIndex(of: $0.key) ?? -1 })
    return ordered.flatMap { set in
      let themes: [String?] = themesBySet[set.key]?.unique() ?? [theme(namedIn: set.key)]
      return themes.flatMap { tokens(inGroup: set.value, at: [], theme: $0) }
    }
  }

  /// The theme in a name such as `Dark.tokens.json` or `theme/high contrast`. The longest that fits wins.
  private func theme(namedIn name: String) -> String? {
    let words = "-\(DesignToken.name(for: name))-"
    let named = themes.filter { words.contains("-\(DesignToken.name(for: $0))-") }
    return named.max { $0.count < $1.count }
  }

  private func tokens(
    inGroup group: Node,
    at path: [String],
    theme: String?
  ) -> [DesignToken] {
    let members = group.members.filter { !$0.key.hasPrefix("$") || $0.key == "$root" }
    return members.flatMap { member in
      let path = path + [member.key]
      guard let value = Self.value(of: member.value) else {
        return tokens(inGroup: member.value, at: path, theme: theme)
      }
      let extensions = member.value["$extensions"]
      let token = { (value: Node, theme: String?) in
        DesignToken(
          path: path.joined(separator: "."),
          value: value,
          theme: theme,
          fileIndex: fileIndex,
          isModified: extensions?["studio.tokens"]?["modify"] != nil)
      }
      // Some tools give one token a value for each mode.
      let modes = (extensions?["mode"]?.members ?? []).compactMap { mode in
        self.theme(namedIn: mode.key).map { token(mode.value, $0) }
      }
      return [token(value, theme)] + modes
    }
  }

  /// Nil for a group. Tools that follow the first drafts write `value` with no dollar sign.
  private static func value(of node: Node) -> Node? {
    if let value = node["$value"] { return value }
    if node["$ref"] != nil { return node }
    return node["value"]?.spelling == nil ? nil : node["value"]
  }
}
