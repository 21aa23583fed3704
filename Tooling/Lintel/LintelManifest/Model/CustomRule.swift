import LintelSupport

/// A team's own rule: names that code may not use.
package struct CustomRule: Sendable {
  /// `Name`, `Type.member` or `.member`.
  package struct BannedName: Sendable {
    package let spelling: String
    /// Nil for a plain name, and empty for a member of anything.
    package let qualifier: String?
    package let name: String

    fileprivate init(_ node: Node) throws {
      let text = try node.text("an item of 'banned'")
      let withoutAtSign = text.trimmingPrefix("@")
      spelling = String(withoutAtSign.dropLast(text.hasSuffix("()") ? 2 : 0))
      let parts = spelling.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
      name = parts.last ?? ""
      qualifier = parts.dropLast().last
      guard !name.isEmpty, parts.allSatisfy({ Module.importName(for: $0) == $0 }) else {
        throw Failure(
          "'\(text)' is not a name that code can use",
          remedy: "Write Name, Type.member or .member, with no arguments.",
          at: node.location)
      }
    }
  }

  package let id: String
  package let banned: [BannedName]
  package let message: String
  package let fix: String?

  init(_ entry: Node.Pair, vocabulary: RuleVocabulary) throws {
    let location = entry.keyNode.location
    let fields = try Record.customRule.read(entry.value, at: location)
    id = entry.key
    guard !vocabulary.alwaysOn.contains(id) else {
      throw Failure(
        "\(id) is the id of a built-in rule",
        remedy: "Give your rule another id.",
        at: location)
    }
    banned = try fields.required("banned").items("'banned'").map(BannedName.init)
    message = try fields.requiredText("message")
    fix = try fields.text("fix")
  }
}
