import LintelSupport

/// `generate.tokens`: the design tokens that the code uses, and the files that give their values.
package struct TokenSettings: Sendable {
  /// Colours that must stand out from some backgrounds, in every theme.
  package struct Contrast: Sendable {
    package let colors: [String]
    package let backgrounds: [String]
    /// The least WCAG 2 ratio.
    package let ratio: Double

    fileprivate init(_ node: Node, among known: [String]) throws {
      let fields = try Record.contrast.read(node)
      colors = try Self.colors(matching: fields.required("colors"), among: known)
      backgrounds = try Self.colors(matching: fields.required("against"), among: known)
      let ratioNode = try fields.required("ratio")
      let text = try ratioNode.text("'ratio'")
      let number = text.hasSuffix(":1") ? text.dropLast(2) : text[...]
      guard let ratio = Double(number), (1...21).contains(ratio) else {
        throw Failure(
          "'\(text)' is not a contrast ratio",
          remedy: "Write a number from 1 to 21, such as 4.5.",
          at: ratioNode.location)
      }
      self.ratio = ratio
    }

    /// A name or pattern that matches nothing is refused, since it would check nothing.
    private static func colors(
      matching node: Node,
      among known: [String]
    ) throws -> [String] {
      try TokenSettings.names(in: node, of: "colours").flatMap { pattern in
        let matches = known.filter { Glob(pattern).matches($0) }
        guard !matches.isEmpty else {
          throw Failure.unknown("colour", pattern, among: known, at: node.location)
        }
        return matches
      }
    }
  }

  package let module: Module
  /// A token in a later file replaces that of an earlier one.
  package let files: [DeclaredPath]
  package let themes: [String]
  /// The colours that every theme must have.
  package let colors: [String]
  package let sizes: [(group: String, names: [String])]
  package let contrast: [Contrast]

  init(_ node: Node, modules: [Module], names: NameTables) throws {
    let fields = try Record.tokens.read(node)
    module = modules[try names.modules.index(of: fields.required("module"))]
    files = try fields.items("files").map { try DeclaredPath($0, "an item of 'files'") }
    guard !files.isEmpty else { throw fields.missing("files") }
    themes = try Self.names(in: fields.required("themes"), of: "themes")
    let colors = try Self.names(in: fields.required("colors"), of: "colours")
    self.colors = colors
    sizes = try fields.entries("sizes").map {
      ($0.key, try Self.names(in: $0.value, of: "sizes"))
    }
    contrast = try fields.items("contrast").map { try Contrast($0, among: colors) }
  }

  private static func names(in node: Node, of what: String) throws -> [String] {
    let items = try node.items("a list of \(what)")
    let names = try items.map { try $0.text("an item of a list of \(what)") }
    guard !names.isEmpty else {
      throw Failure(
        "this list of \(what) is empty",
        remedy: "Name at least one.",
        at: node.location)
    }
    return names.unique()
  }
}
