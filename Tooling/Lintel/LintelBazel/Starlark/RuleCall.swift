import LintelSupport

/// One call of a rule in a BUILD file.
struct RuleCall: Sendable {
  /// A name, and the file that it is loaded from.
  struct Symbol: Hashable, Sendable {
    let name: String
    /// Nil for one that is built into Bazel.
    let file: String?

    static func builtIn(_ name: String) -> Symbol { Symbol(name: name, file: nil) }

    static func rulesSwift(_ name: String) -> Symbol {
      Symbol(name: name, file: "@rules_swift//swift:\(name).bzl")
    }

    static func lintel(_ name: String) -> Symbol {
      Symbol(name: name, file: "//:" + SupportRules.fileName)
    }
  }

  /// buildifier puts these attributes first, `deps` last, and the others in alphabetical order.
  private static let leadingAttributes: [String] = [
    "name", "package_name", "testonly", "srcs", "hdrs",
  ]

  let rule: Symbol
  /// The folder of its BUILD file.
  let package: String
  var comment: String?
  /// An argument that has no name.
  var operand: StarlarkExpression?
  /// The named arguments. Empty ones are not written.
  var attributes: [String: StarlarkExpression] = [:]
  /// The loaded constants that its attributes use.
  var constants: [Symbol] = []

  init(_ rule: Symbol, name: String?, in package: String) {
    self.rule = rule
    self.package = package
    attributes["name"] = name.map(StarlarkExpression.string)
  }

  /// Sets an attribute to a list of labels or paths.
  mutating func set(_ attribute: String, to labels: [String]) {
    attributes[attribute] = .list(LabelText.sorted(labels))
  }

  var text: String {
    let indent = "    "
    let filled = attributes.filter { !$0.value.isEmpty }
    let ordered = filled.sorted { Self.rank(of: $0.key) < Self.rank(of: $1.key) }
    var arguments = ordered.map { "\($0.key) = \($0.value.text(indent: indent))" }
    if let operand { arguments.insert(operand.text(indent: indent), at: 0) }
    let heading = comment.map { "# \($0.printable)\n" } ?? ""
    let argumentLines = StarlarkExpression.lines(arguments, indent: "")
    return "\(heading)\(rule.name)(\(argumentLines))\n"
  }

  private static func rank(of attribute: String) -> (Int, String) {
    let laterRank: Int = attribute == "deps" ? .max : .max - 1
    return (leadingAttributes.firstIndex(of: attribute) ?? laterRank, attribute)
  }
}

extension [RuleCall] {
  /// The calls as the body of one BUILD file, below the statements that load what they use.
  var buildFileText: String {
    let symbols = flatMap { [$0.rule] + $0.constants }.unique()
    let files = symbols.compactMap(\.file).unique().sorted()
    let external = files.filter { $0.hasPrefix("@") }
    let local = files.filter { !$0.hasPrefix("@") }
    let loads = (external + local).map { file in
      let names = symbols.filter { $0.file == file }.map(\.name).sorted()
      let arguments = ([file] + names).map(\.starlarkLiteral)
      return "load(\(arguments.joined(separator: ", ")))"
    }
    return ((loads.isEmpty ? [] : [loads.text]) + map(\.text)).joined(separator: "\n")
  }
}
