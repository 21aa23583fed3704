// String literals that are passed to calls.
extension SyntaxNavigator {
  private static let plus: Name = "+"
  private static let previewMacro: Name = "Preview"
  private static let previewProtocol: Name = "PreviewProvider"

  /// The label and the text of a call's first argument, if that is a string literal, alone or before a `+`.
  package func firstTextArgument(of call: Int) -> (label: Name, text: String)? {
    let argument = call + 1
    let literal = call + 2
    guard nodes[call].size > 2, nodes[argument].size > 1, nodes[literal].kind == .stringLiteral else { return nil }
    if let next = sibling(after: literal), nodes[next].name != Self.plus { return nil }
    return (nodes[argument].name, text(ofLiteral: literal))
  }

  /// Whether the node is in a `#Preview` or a `PreviewProvider`.
  package func isInPreview(_ node: Int) -> Bool {
    ancestors(of: node).contains { outer in
      switch nodes[outer].kind {
      case .call: isPreviewMacro(sibling(before: outer))
      case .declaration: isPreviewProvider(outer)
      default: false
      }
    }
  }

  private func isPreviewMacro(_ node: Int?) -> Bool {
    guard let node else { return false }
    return nodes[node].kind == .macroExpansion && nodes[node].name == Self.previewMacro
  }

  private func isPreviewProvider(_ node: Int) -> Bool {
    guard tree.declarations[nodes[node].number].traits.contains(.hasInheritance),
      let list = nodes.child(.inheritance, of: node)
    else { return false }
    return nodes[list..<nodes.end(of: list)].contains { $0.name == Self.previewProtocol }
  }

  /// The text that a literal shows, with a space for each escape and nothing for an interpolation.
  private func text(ofLiteral literal: Int) -> String {
    let span = nodes[literal].span
    let pounds = tree.source.text(span).prefix { $0 == "#" }
    let escape = "\\" + pounds
    var written = ""
    var start = span.lowerBound
    for interpolation in nodes.children(of: literal) {
      let end = nodes[interpolation].offset - escape.utf8.count
      written += tree.source.text(start..<max(start, end))
      start = nodes[interpolation].span.upperBound
    }
    written += tree.source.text(start..<max(start, span.upperBound))

    var rest = written[..<(written.lastIndex(of: "\"") ?? written.endIndex)]
    rest = rest.drop { $0 == "#" }.drop { $0 == "\"" }
    var text = ""
    while let character = rest.first {
      let isEscape = rest.hasPrefix(escape)
      text.append(isEscape ? " " : character)
      if isEscape {
        rest = rest.dropFirst(escape.count)
        if rest.hasPrefix("u{") { rest = rest.drop { $0 != "}" } }
      }
      rest = rest.dropFirst()
    }
    return text
  }
}
