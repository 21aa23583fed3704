import LintelSupport

/// The Swift for one entry of a catalog. It lacks only its name, which depends on the other entries.
struct Accessor: Sendable {
  let key: String
  let arguments: [FormatArgument]
  let hasPlurals: Bool
  let hasDevices: Bool
  /// The lines above the declaration's first line.
  let documentation: String
  /// What follows the name, up to the closing brace and its line break.
  let definition: String
}

/// Writes the property or method for one entry of a catalog.
struct AccessorWriter {
  private typealias Language = LanguageList.Language

  private let entry: CatalogEntry
  private let languages: [Language]
  private let parameterNames: [String]
  /// The declarations of the substitutions in the translation that is being written.
  private var bindings: [[String]] = []

  init(_ entry: CatalogEntry, languages: LanguageList) {
    self.entry = entry
    self.languages = languages.all
    parameterNames = entry.arguments.indices.map { "value\($0 + 1)" }
  }

  /// The accessor, indented as a member of the generated type.
  mutating func accessor() -> Accessor {
    let parameters = zip(entry.arguments, parameterNames).map { argument, name in
      let label = argument.label.map(AccessorNames.label)
      return "\(label ?? "_") \(name): \(argument.type.rawValue)"
    }
    let list = parameters.joined(separator: ", ")
    let head = parameters.isEmpty ? ": String {" : "(\(list)) -> String {"
    let lines = ([head] + body()).joined(separator: "\n    ")
    return Accessor(
      key: entry.key,
      arguments: entry.arguments,
      hasPlurals: entry.hasPhrase(where: \.isPlural),
      hasDevices: entry.hasPhrase(where: \.isByDevice),
      documentation: documentation.indented.text,
      definition: [lines, "  }", ""].joined(separator: "\n"))
  }

  /// The comment for translators, and the key if it differs from the accessor's name.
  private var documentation: [String] {
    let isSpelled = entry.key == AccessorNames.baseName(for: entry.key)
    let key = isSpelled ? [] : ["The key \(entry.key.swiftLiteral)."]
    return ((entry.comment?.lines ?? []) + key).map { "/// \($0.printable)".trimmed }
  }

  private mutating func body() -> [String] {
    var cases: [String] = []
    var hasFallbacks = false
    for language in languages.dropFirst() {
      guard let (translation, owner) = entry.translation(for: language), owner != 0 else {
        hasFallbacks = true
        continue
      }
      // A text from another language keeps that language's plural rule.
      let isSameLanguage = languages[owner].locale.language == language.locale.language
      let lines = statements(for: translation, in: isSameLanguage ? language : languages[owner])
      cases += branch("case .\(language.caseName):", lines)
    }
    let source = statements(for: entry.source, in: languages[0])
    guard !cases.isEmpty else { return source }
    let label = hasFallbacks ? "default:" : "case .\(languages[0].caseName):"
    return ["switch catalogLanguage {"] + cases + branch(label, source) + ["}"]
  }

  private mutating func statements(
    for translation: Translation, in language: Language
  ) -> [String] {
    bindings = []
    let value = expression(for: translation.phrase, in: language)
    return bindings.joined() + ["return " + value[0]] + value.dropFirst()
  }

  /// The lines of a string literal, or of a `switch` expression.
  private mutating func expression(
    for phrase: Phrase, in language: Language
  ) -> [String] {
    switch phrase {
    case .text(let segments):
      return ["\"" + segments.map { literal(for: $0, in: language) }.joined() + "\""]
    case .plural(let argument, let forms, let other):
      let count = parameterNames[argument ?? entry.countArgument ?? 0]
      // As on Apple's systems, a text for `zero` serves 0 in every language.
      let cases = forms.flatMap { form, phrase in
        let zeroLabel = "case let form where form == .zero || \(count) == 0:"
        let label = form == .zero ? zeroLabel : "case .\(form.rawValue):"
        return branch(label, expression(for: phrase, in: language))
      }
      let subject = "CatalogLanguage.\(language.caseName).pluralForm(of: \(count))"
      let fallback = expression(for: other, in: language)
      return choice(on: subject, cases: cases, other: fallback)
    case .device(let variants, let other):
      let cases = variants.flatMap { device, phrase in
        branch("case .\(device.rawValue):", expression(for: phrase, in: language))
      }
      let fallback = expression(for: other, in: language)
      return choice(on: "catalogDevice", cases: cases, other: fallback)
    }
  }

  private mutating func literal(
    for segment: Phrase.Segment, in language: Language
  ) -> String {
    switch segment {
    case .literal(let text):
      return text.escapedForSwift
    case .argument(let index, let style):
      return "\\(\(Self.formatted(parameterNames[index], as: style)))"
    case .substitution(let phrase):
      let value = expression(for: phrase, in: language)
      let name = "part\(bindings.count + 1)"
      bindings.append(["let \(name): String ="] + value.indented)
      return "\\(\(name))"
    }
  }

  private static func formatted(
    _ value: String, as style: NumberStyle
  ) -> String {
    switch style {
    case .verbatim: value
    case .integer: "catalogNumber(\(value))"
    case .fractionDigits(let count):
      "catalogNumber(\(value), .fractionLength(\(count)))"
    case .significantDigits(let count):
      "catalogNumber(\(value), .significantDigits(1...\(count)))"
    case .printf(let format): "String(format: \(format.swiftLiteral), \(value))"
    }
  }

  private func choice(
    on subject: String,
    cases: [String],
    other: [String]
  ) -> [String] {
    guard !cases.isEmpty else { return other }
    return ["switch \(subject) {"] + cases + branch("default:", other) + ["}"]
  }

  private func branch(_ label: String, _ lines: [String]) -> [String] {
    lines.count == 1 ? ["\(label) \(lines[0])"] : [label] + lines.indented
  }
}

extension [String] {
  var indented: [String] { map { $0.isEmpty ? "" : "  " + $0 } }
}
