import LintelManifest
import LintelSupport

/// Reads the plain forms of a podspec that is written in Ruby. It runs none of it, and takes every branch.
struct RubyPodspec {
  /// A block's parameter that stands for a spec, such as the `s` of `do |s|`.
  private struct Receiver {
    let name: String
    let spec: Int
    /// How many blocks are open around its own.
    let depth: Int
  }

  private static let childTypes: [String: ModuleType] = [
    "subspec": .library, "test_spec": .test, "app_spec": .executable,
  ]

  private(set) var specs: [Podspec] = []
  private var values: RubyValues = RubyValues()
  private var blocks: RubyBlocks = RubyBlocks()
  /// Those of the open blocks, outermost first. An inner one hides an outer one of its name.
  private var receivers: [Receiver] = []
  private var hasRootBlock: Bool = false

  /// - Parameter name: The pod's name, unless the podspec gives a plain one.
  init(_ text: String, file: String, name: String) throws {
    let top = Location(file)
    specs = [Podspec(name: name, location: top)]
    for statement in try RubyLexer.statements(of: text, file: file) {
      read(statement)
      try blocks.read(statement)
      closeReceivers()
    }
    try blocks.requireAllClosed()
    // A team's own helper may make the whole spec.
    guard !hasRootBlock else { return }
    specs[0].add(nil, to: "source_files", in: PodScope(), at: top)
    specs[0].computedDependencies = top
  }

  private mutating func read(_ statement: [RubyToken]) {
    let texts = statement.map(\.text)
    let location = statement[0].location
    let createsSpec = texts.contains("Pod") && texts.contains("new")
    let hasThreeTokens = statement.count > 2
    if createsSpec, let parameter = blockParameter(of: statement) {
      specs[0] = Podspec(name: specs[0].name, location: location)
      hasRootBlock = true
      openReceiver(parameter, for: 0)
    } else if hasThreeTokens, statement[0].kind == .word, statement[1].isSymbol("=") {
      values.variables[texts[0]] = values.texts(of: statement[2...])
    } else if hasThreeTokens, statement[1].isSymbol("."), let receiver = receiver(named: texts[0]) {
      let platform = statement.count > 4 ? PodScope.platform(named: texts[2]) : nil
      let scope = PodScope(platform: platform, branches: blocks.branches(of: statement))
      read(statement[(platform == nil ? 2 : 4)...], of: receiver, in: scope)
    } else if texts.contains("dependency") || mentionsSpec(statement.dropFirst()) {
      // A helper that is handed the spec may add any dependency to it.
      let isCondition = RubyBlocks.openers.contains(texts[0]) && !texts.contains("dependency")
      if !isCondition, hasRootBlock { specs[0].computedDependencies = location }
    }
  }

  /// - Parameter call: The statement from the name of the attribute or method onward.
  private mutating func read(
    _ call: ArraySlice<RubyToken>,
    of receiver: Receiver,
    in scope: PodScope
  ) {
    guard let attribute = call.first else { return }
    let rest = call.dropFirst()
    let first = RubyValues.arguments(in: rest).first.flatMap(values.texts)
    if attribute.text == "dependency" {
      specs[receiver.spec].add(first, to: attribute.text, in: scope, at: attribute.location)
    } else if let type = Self.childTypes[attribute.text] {
      guard let parameter = blockParameter(of: Array(call)) else { return }
      let name = first?.first ?? Podspec.defaultName(of: type)
      specs.append(Podspec(name: name, parent: receiver.spec, type: type, location: attribute.location))
      openReceiver(parameter, for: specs.count - 1)
    } else if let next = rest.first, next.isSymbol("=") || next.isSymbol("+=") {
      let value = RubyValues.withoutCondition(rest.dropFirst())
      let texts = values.keys(of: value) ?? values.texts(of: value)
      if next.isSymbol("=") {
        specs[receiver.spec].removePatterns(of: attribute.text, replacedBy: texts ?? [], in: scope)
      }
      specs[receiver.spec].add(texts, to: attribute.text, in: scope, at: attribute.location)
      guard let text = texts?.first else { return }
      values.variables[receiver.name + "." + attribute.text] = texts
      if attribute.text == "name", receiver.spec == 0 { specs[0].name = text }
    }
  }

  private func receiver(named name: String) -> Receiver? {
    receivers.last { $0.name == name }
  }

  private func mentionsSpec(_ tokens: ArraySlice<RubyToken>) -> Bool {
    tokens.contains { $0.kind == .word && receiver(named: $0.text) != nil }
  }

  private mutating func openReceiver(_ name: String, for spec: Int) {
    let receiver = Receiver(name: name, spec: spec, depth: blocks.depth)
    receivers.append(receiver)
    defineNames(of: receiver)
  }

  /// Drops the receivers whose blocks have ended, which uncovers those that they hid.
  private mutating func closeReceivers() {
    while let last = receivers.last, last.depth >= blocks.depth {
      receivers.removeLast()
      if let uncovered = receiver(named: last.name) { defineNames(of: uncovered) }
    }
  }

  private mutating func defineNames(of receiver: Receiver) {
    values.variables[receiver.name + ".name"] = [specs.fullName(of: receiver.spec)]
    values.variables[receiver.name + ".base_name"] = [specs[receiver.spec].name]
  }

  /// The `s` of `do |s|`.
  private func blockParameter(of statement: [RubyToken]) -> String? {
    let end = Array(statement.suffix(4))
    guard end.count == 4, end[0].isWord("do"), end[1].isSymbol("|") else { return nil }
    return end[2].text
  }
}
