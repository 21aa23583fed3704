import LintelManifest
import LintelSupport

/// Reads the plain forms of a podspec that is written in Ruby. It runs none of it, and takes every branch.
struct RubyPodspec {
  private static let openers: Set<String> = [
    "if", "unless", "while", "until", "case", "def", "class", "module", "begin", "for",
  ]
  private static let platforms: Set<String> = [
    "ios", "osx", "macos", "tvos", "watchos", "visionos",
  ]
  /// The tokens after which `if` or `while` starts an expression.
  private static let expressionLeads: Set<String> = [
    "=", "(", ",", "<<", "||", "&&", "=>", "then", "else",
  ]

  private(set) var specs: [Podspec] = []
  private var values: RubyValues = RubyValues()
  /// For each block parameter that stands for a spec, the index of the target that it adds to.
  private var receivers: [String: Int] = [:]
  private var rootReceiver: String?
  private var openBlocks: [Location] = []

  /// - Parameter name: The pod's name, unless the podspec gives a plain one.
  init(_ text: String, file: String, name: String) throws {
    specs = [Podspec(name: name, type: .library, location: Location(file))]
    for statement in try RubyLexer.statements(of: text, file: file) {
      read(statement)
      try countBlocks(in: statement)
    }
    if let open = openBlocks.last {
      throw Failure.damaged("this block has no 'end'", at: open)
    }
    // A team's own helper may make the whole spec.
    guard rootReceiver == nil else { return }
    specs[0].computedSources = Location(file)
    specs[0].computedDependencies = Location(file)
  }

  private mutating func read(_ statement: [RubyToken]) {
    let texts = statement.map(\.text)
    let location = statement[0].location
    let createsSpec = texts.contains("Pod") && texts.contains("new")
    let hasThreeTokens = statement.count > 2
    if createsSpec, let parameter = blockParameter(of: statement) {
      specs[0] = Podspec(name: specs[0].name, type: .library, location: location)
      rootReceiver = parameter
      receivers[parameter] = 0
      values.variables[parameter + ".name"] = [specs[0].name]
    } else if hasThreeTokens, statement[0].kind == .word, statement[1].isSymbol("=") {
      values.variables[texts[0]] = values.texts(of: statement[2...])
    } else if hasThreeTokens, statement[1].isSymbol("."), let position = receivers[texts[0]] {
      let isForPlatform = Self.platforms.contains(texts[2]) && statement.count > 4
      read(statement[(isForPlatform ? 4 : 2)...], of: texts[0], at: position)
    } else if texts.contains("dependency") || mentionsSpec(statement.dropFirst()) {
      // A helper that is handed the spec may add any dependency to it.
      let isCondition = Self.openers.contains(texts[0]) && !texts.contains("dependency")
      if !isCondition, rootReceiver != nil { specs[0].computedDependencies = location }
    }
  }

  private func mentionsSpec(_ tokens: ArraySlice<RubyToken>) -> Bool {
    tokens.contains { $0.kind == .word && receivers[$0.text] != nil }
  }

  /// - Parameter call: The statement from the name of the attribute or method onward.
  private mutating func read(
    _ call: ArraySlice<RubyToken>,
    of receiver: String,
    at position: Int
  ) {
    guard let attribute = call.first else { return }
    let rest = call.dropFirst()
    let first = RubyValues.arguments(in: rest).first.flatMap(values.texts)
    switch attribute.text {
    case "dependency": specs[position].set("dependency", to: first, at: attribute.location)
    case "subspec", "test_spec", "app_spec":
      guard let parameter = blockParameter(of: Array(call)) else { return }
      let isTest = attribute.text == "test_spec"
      let name = first?.first ?? (isTest ? "Tests" : "App")
      let parentNames = values.variables[receiver + ".name"]
      values.variables[parameter + ".name"] = parentNames?.map { $0 + "/" + name }
      values.variables[parameter + ".base_name"] = [name]
      receivers[parameter] = attribute.text == "subspec" ? position : specs.count
      guard attribute.text != "subspec" else { return }
      let type: ModuleType = isTest ? .test : .executable
      specs.append(Podspec(name: name, type: type, location: attribute.location))
    default:
      guard let next = rest.first, next.isSymbol("=") || next.isSymbol("+=") else { return }
      let texts = values.texts(of: RubyValues.withoutCondition(rest.dropFirst()))
      specs[position].set(attribute.text, to: texts, at: attribute.location)
      guard let text = texts?.first else { return }
      values.variables[receiver + "." + attribute.text] = texts
      if attribute.text == "name", receiver == rootReceiver { specs[0].name = text }
    }
  }

  /// The `s` of `do |s|`.
  private func blockParameter(of statement: [RubyToken]) -> String? {
    let end = Array(statement.suffix(4))
    guard end.count == 4, end[0].isWord("do"), end[1].isSymbol("|") else { return nil }
    return end[2].text
  }

  private mutating func countBlocks(in statement: [RubyToken]) throws {
    var isLoop = false
    for (position, token) in statement.enumerated() where token.kind == .word {
      let before = position == 0 ? nil : statement[position - 1]
      if before?.isSymbol(".") == true { continue }
      // After a value, `if` and `while` qualify the statement before them, and have no `end`.
      let followsValue = before.map { !Self.expressionLeads.contains($0.text) } == true
      let isQualifier = followsValue && ["if", "unless", "while", "until"].contains(token.text)
      let opensDoBlock = token.text == "do" && !isLoop
      if token.text == "end" {
        guard openBlocks.popLast() != nil else {
          throw Failure.damaged("this 'end' closes nothing", at: token.location)
        }
      } else if opensDoBlock || (Self.openers.contains(token.text) && !isQualifier) {
        try Failure.checkDepth(openBlocks.count, at: token.location)
        openBlocks.append(token.location)
        isLoop = ["while", "until", "for"].contains(token.text)
      }
    }
  }
}
