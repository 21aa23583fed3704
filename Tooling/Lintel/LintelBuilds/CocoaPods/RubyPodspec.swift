import LintelManifest
import LintelSupport

/// Reads the plain forms of a podspec that is written in Ruby. It runs none of it, and takes every branch.
struct RubyPodspec {
  private static let openers: Set<String> = [
    "if", "unless", "while", "until", "case", "def", "class", "module", "begin", "for",
  ]
  private static let platforms: Set<String> = ["ios", "osx", "macos", "tvos", "watchos", "visionos"]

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
    if let open = openBlocks.last { throw Failure.damaged("this block has no 'end'", at: open) }
    // A team's own helper may make the whole spec.
    if rootReceiver == nil { specs[0].computedSources = Location(file) }
    if rootReceiver == nil { specs[0].computedDependencies = Location(file) }
  }

  private mutating func read(_ statement: [RubyToken]) {
    let texts = statement.map(\.text)
    if texts.contains("Pod"), texts.contains("new"), let parameter = blockParameter(of: statement) {
      specs[0] = Podspec(name: specs[0].name, type: .library, location: statement[0].location)
      rootReceiver = parameter
      receivers[parameter] = 0
      values.variables[parameter + ".name"] = [specs[0].name]
    } else if statement.count > 2, statement[0].kind == .word, statement[1].isSymbol("=") {
      values.variables[texts[0]] = values.texts(of: statement[2...])
    } else if statement.count > 2, let position = receivers[texts[0]], statement[1].isSymbol(".") {
      let isForPlatform = Self.platforms.contains(texts[2]) && statement.count > 4
      read(statement[(isForPlatform ? 4 : 2)...], of: texts[0], at: position)
    } else if texts.contains("dependency")
      || statement.dropFirst().contains(where: { $0.kind == .word && receivers[$0.text] != nil })
    {
      // A helper that is handed the spec may add any dependency to it.
      let isCondition = Self.openers.contains(texts[0]) && !texts.contains("dependency")
      if !isCondition, rootReceiver != nil { specs[0].computedDependencies = statement[0].location }
    }
  }

  /// - Parameter call: From the name of an attribute or a method on.
  private mutating func read(_ call: ArraySlice<RubyToken>, of receiver: String, at position: Int) {
    guard let attribute = call.first else { return }
    let rest = call.dropFirst()
    let first = RubyValues.arguments(in: rest).first.flatMap(values.texts)
    switch attribute.text {
    case "dependency": specs[position].set("dependency", to: first, at: attribute.location)
    case "subspec", "test_spec", "app_spec":
      guard let parameter = blockParameter(of: Array(call)) else { return }
      let isTest = attribute.text == "test_spec"
      let name = first?.first ?? (isTest ? "Tests" : "App")
      values.variables[parameter + ".name"] = values.variables[receiver + ".name"].map { $0.map { $0 + "/" + name } }
      values.variables[parameter + ".base_name"] = [name]
      receivers[parameter] = attribute.text == "subspec" ? position : specs.count
      guard attribute.text != "subspec" else { return }
      specs.append(Podspec(name: name, type: isTest ? .test : .executable, location: attribute.location))
    default:
      guard rest.first?.isSymbol("=") == true || rest.first?.isSymbol("+=") == true else { return }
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
    return end.count == 4 && end[0].isWord("do") && end[1].isSymbol("|") ? end[2].text : nil
  }

  private mutating func countBlocks(in statement: [RubyToken]) throws {
    var isLoop = false
    for (position, token) in statement.enumerated() where token.kind == .word {
      let before = position == 0 ? nil : statement[position - 1]
      if before?.isSymbol(".") == true { continue }
      // After a value, `if` and `while` qualify the statement before them, and have no `end`.
      let isQualifier =
        ["if", "unless", "while", "until"].contains(token.text)
        && before.map { !["=", "(", ",", "<<", "||", "&&", "=>", "then", "else"].contains($0.text) } == true
      if token.text == "end" {
        guard openBlocks.popLast() != nil else {
          throw Failure.damaged("this 'end' closes nothing", at: token.location)
        }
      } else if (token.text == "do" && !isLoop) || (Self.openers.contains(token.text) && !isQualifier) {
        guard openBlocks.count < Limits.documentDepth else { throw Failure.nestedTooDeeply(at: token.location) }
        openBlocks.append(token.location)
        isLoop = ["while", "until", "for"].contains(token.text)
      }
    }
  }
}
