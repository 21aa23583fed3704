import LintelDeclarations
import LintelSyntax

extension DeclarationGraph {
  /// The edit that makes a public declaration internal, or nil if it has no modifier to change.
  ///
  /// - Parameter inPublicExtension: Whether it is in an extension that stays `public`, so that it must say `internal`.
  func narrowing(of id: DeclarationID, inPublicExtension: Bool) -> SourceChange.Replacement? {
    let syntax = self[id]
    guard keywordGroup(of: id).first == id else { return nil }
    let range = Int(syntax.modifiersStart)..<Int(max(syntax.modifiersStart, syntax.nameStart))
    let written = tree(of: id).source.text(range)
    var modifiers = written[...]
    var kept = inPublicExtension ? "internal " : ""
    // A setter can be no more visible than its property, and to repeat the property's level is a warning.
    let unwanted: Set<Substring> = ["public", "open", "public(set)", "open(set)", "package(set)", "internal(set)"]
    while !modifiers.isEmpty {
      let word = modifiers.leadingWordOrComment
      let space = modifiers.dropFirst(word.count).prefix(while: \.isWhitespace)
      if !unwanted.contains(word) { kept += word + space }
      modifiers = modifiers.dropFirst(word.count + space.count)
    }
    return kept == written ? nil : SourceChange.Replacement(range: range, text: kept)
  }
}

extension Substring {
  fileprivate var leadingWordOrComment: Substring {
    if hasPrefix("//") { return prefix { !$0.isNewline } }
    guard hasPrefix("/*") else { return prefix(1 + dropFirst().prefix { !$0.isWhitespace && $0 != "/" }.count) }
    let closing = indices.dropFirst(2).first { self[$0...].hasPrefix("*/") }
    return closing.map { self[...index(after: $0)] } ?? self
  }
}
