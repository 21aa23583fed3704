import LintelManifest
import LintelSupport

/// Reads the text of one translation, and records the arguments that it uses.
struct PhraseReader {
  /// A substitution that is being read, and the number that it varies by.
  private struct Substitution {
    let index: Int
    let style: NumberStyle
  }

  private static let substitutionDepthLimit: Int = 3

  private let substitutions: Node?
  private let isSource: Bool
  private var openSubstitutions: [Substitution] = []
  private(set) var arguments: [Int: FormatArgument] = [:]
  private(set) var shownArguments: Set<Int> = []
  private(set) var variesByCount: Bool = false
  /// Whether one of its substitutions is still to be translated.
  private(set) var lacksSubstitution: Bool = false

  init(substitutions: Node?, isSource: Bool) {
    self.substitutions = substitutions
    self.isSource = isSource
  }

  /// Reads a `stringUnit` or `variations`. It is nil where the text is still to be written.
  mutating func readPhrase(_ node: Node) throws -> Phrase? {
    let members = try node.objectMembers()
    if let variations = node["variations"] {
      guard let kind = try variations.objectMembers().first else { return nil }
      switch kind.key {
      case "plural": return try readPlural(kind.value)
      case "device": return try readDevices(kind.value)
      default:
        throw Failure.unknown(
          "variation",
          kind.key,
          among: ["plural", "device"],
          at: kind.keyNode.location)
      }
    }
    guard !members.isEmpty else { return nil }
    let unit = try node.member("stringUnit")
    let value = try unit.member("value")
    let isUntranslated = try value.string().isEmpty || unit["state"]?.spelling == "new"
    return isUntranslated && !isSource ? nil : try readText(value)
  }

  private mutating func readPlural(_ node: Node) throws -> Phrase? {
    var forms: [(form: PluralForm, phrase: Phrase)] =
      try readVariants(node, noun: "plural form")
    guard node["other"] != nil else {
      throw Failure(
        "these plural forms lack \"other\"",
        remedy: "Add it. Every language has it.",
        at: node.location)
    }
    guard let other = forms.popLast(), other.form == .other else { return nil }
    if openSubstitutions.isEmpty { variesByCount = true }
    let argument = openSubstitutions.last?.index
    return .plural(argument: argument, forms: forms, other: other.phrase)
  }

  /// Xcode allows a text with no `other` device. The first variant is then the fallback, which is the iPhone's if it has one.
  private mutating func readDevices(_ node: Node) throws -> Phrase? {
    var variants: [(device: CatalogDevice, phrase: Phrase)] =
      try readVariants(node, noun: "device")
    let lacksOther = node["other"] != nil && variants.last?.device != .other
    guard !variants.isEmpty, !lacksOther else { return nil }
    let other = variants.remove(at: variants.firstIndex { $0.device == .other } ?? 0)
    return .device(variants: variants, other: other.phrase)
  }

  /// The variants that have a text, in the order of their type's cases.
  private mutating func readVariants<Variant: CaseIterable & RawRepresentable<String>>(
    _ node: Node, noun: String
  ) throws -> [(Variant, Phrase)] {
    let log = FailureLog()
    for pair in try node.objectMembers() where Variant(rawValue: pair.key) == nil {
      let names = Variant.allCases.map(\.rawValue)
      log.add(Failure.unknown(noun, pair.key, among: names, at: pair.keyNode.location))
    }
    var variants: [(Variant, Phrase)] = []
    for variant in Variant.allCases {
      guard let value = node[variant.rawValue] else { continue }
      log.attempt {
        if let phrase = try readPhrase(value) { variants.append((variant, phrase)) }
      }
    }
    try log.throwIfAny()
    return variants
  }

  mutating func readText(_ node: Node) throws -> Phrase {
    let text = try node.string()
    let isInflected = text.utf8.contains(UInt8(ascii: "]")) && text.contains("](inflect: true")
    guard !isInflected else {
      throw Failure(
        "only Apple's systems can inflect this text, and the customer would see its markup",
        remedy: "Vary it by plural instead.",
        at: node.location)
    }
    guard text.utf8.contains(UInt8(ascii: "%")) else { return .text([.literal(text)]) }
    var rest = text[...].unicodeScalars
    var segments: [Phrase.Segment] = []
    var nextIndex = openSubstitutions.last?.index ?? 0
    while true {
      segments.append(.literal(rest.take { $0 != "%" }))
      let before = text.unicodeScalars[..<rest.startIndex]
      guard rest.skip("%") else { return .text(segments) }
      if rest.skip("%") {
        segments.append(.literal("%"))
      } else if FormatSpecifier.isProse(before: before, after: rest) {
        segments.append(.literal("%"))
      } else if let open = openSubstitutions.last, rest.skip("arg") {
        segments.append(.argument(index: open.index, open.style))
        shownArguments.insert(open.index)
        nextIndex = open.index + 1
      } else if let specifier = FormatSpecifier(reading: &rest) {
        segments.append(try segment(for: specifier, defaultIndex: nextIndex, in: node))
        if specifier.index == nil { nextIndex += 1 }
      } else {
        segments.append(.literal("%"))
      }
    }
  }

  private mutating func segment(
    for specifier: FormatSpecifier, defaultIndex: Int, in text: Node
  ) throws -> Phrase.Segment {
    let index = specifier.index ?? defaultIndex
    switch specifier.subject {
    case .value(let type, let style):
      let argument = FormatArgument(type: type, label: specifier.label)
      try record(argument, at: index, in: text)
      shownArguments.insert(index)
      return .argument(index: index, style)
    case .substitution(let name):
      return .substitution(try readSubstitution(name, defaultIndex: index, in: text))
    }
  }

  private mutating func readSubstitution(
    _ name: String,
    defaultIndex: Int,
    in text: Node
  ) throws -> Phrase {
    guard let node = substitutions?[name] else {
      throw text.notCatalog("no substitution is called '\(name)'")
    }
    guard openSubstitutions.count < Self.substitutionDepthLimit else {
      throw text.notCatalog("the substitution '\(name)' holds itself, or is nested too deeply")
    }
    let specifierNode = try node.member("formatSpecifier")
    var spelling = try specifierNode.string()[...].unicodeScalars
    let subject = FormatSpecifier(reading: &spelling)?.subject
    guard case .value(let type, let style) = subject, type != .text else {
      throw specifierNode.notCatalog("a substitution varies by a number, such as \"lld\"")
    }
    var index = defaultIndex
    if let position = node["argNum"] {
      guard let number = Int(try position.string()), (1...99).contains(number) else {
        throw position.notCatalog("a number from 1 to 99 belongs here")
      }
      index = number - 1
    }
    try record(FormatArgument(type: type, label: nil), at: index, in: text)
    openSubstitutions.append(Substitution(index: index, style: style))
    defer { openSubstitutions.removeLast() }
    let phrase = try readPhrase(node)
    if phrase == nil, !isSource { lacksSubstitution = true }
    return phrase ?? .text([.argument(index: index, style)])
  }

  private mutating func record(
    _ argument: FormatArgument,
    at index: Int,
    in text: Node
  ) throws {
    let earlier = arguments[index] ?? argument
    guard earlier.type == argument.type else {
      throw Failure(
        "argument \(index + 1) is \(argument.type.noun) here, and \(earlier.type.noun) elsewhere in this translation",
        remedy: "Give it one type. Where a plural form leaves out a placeholder, number the others: %2$@.",
        at: text.location)
    }
    let label = earlier.label ?? argument.label
    arguments[index] = FormatArgument(type: argument.type, label: label)
  }
}
