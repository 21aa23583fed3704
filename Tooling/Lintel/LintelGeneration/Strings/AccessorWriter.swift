import LintelManifest
import LintelSupport

/// Writes the property or method for one entry of a catalog.
struct AccessorWriter {
  private let entry: CatalogEntry
  private let languages: [LanguageTag]
  private let parameterNames: [String]
  /// The declarations of the substitutions in the translation that is being written.
  private var bindings: [[String]] = []

  init(_ entry: CatalogEntry, languages: [LanguageTag]) {
    self.entry = entry
    self.languages = languages
    parameterNames = entry.arguments.indices.map { "value\($0 + 1)" }
  }

  mutating func declaration(named name: String, access: String) -> [String] {
    let parameters = zip(entry.arguments, parameterNames).map { argument, name in
      let label = argument.label.map(AccessorNames.label)
      return "\(label ?? "_") \(name): \(argument.type.rawValue)"
    }
    let list = parameters.joined(separator: ", ")
    let head = parameters.isEmpty ? "var \(name): String {" : "func \(name)(\(list)) -> String {"
    return documentation + [access + head] + body().indented + ["}"]
  }

  /// The comment for translators, and the key if it differs from the accessor's name.
  private var documentation: [String] {
    let isSpelled = entry.key == AccessorNames.baseName(for: entry.key)
    let key = isSpelled ? [] : ["The key \(entry.key.swiftLiteral)."]
    return ((entry.comment?.lines ?? []) + key).map { "/// \($0.printable)".trimmed }
  }

  private mutating func body() -> [String] {
    var cases: [String] = []
    var fallbacks = [languages[0]]
    for language in languages.dropFirst() {
      guard let translation = entry.translation(for: language) else {
        fallbacks.append(language)
        continue
      }
      let lines = statements(for: translation, in: language)
      cases += branch("case .\(language.caseName):", lines)
    }
    let source = statements(for: entry.source, in: languages[0])
    guard !cases.isEmpty else { return source }
    let label = fallbacks.count == 1 ? "case .\(languages[0].caseName):" : "default:"
    return ["switch catalogLanguage {"] + cases + branch(label, source) + ["}"]
  }

  private mutating func statements(
    for translation: Translation, in language: LanguageTag
  ) -> [String] {
    bindings = []
    let value = expression(for: translation.phrase, in: language)
    return bindings.joined() + ["return " + value[0]] + value.dropFirst()
  }

  /// The lines of a string literal, or of a `switch` expression.
  private mutating func expression(
    for phrase: Phrase, in language: LanguageTag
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
    for segment: Phrase.Segment, in language: LanguageTag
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

extension LanguageTag {
  /// Its case in the generated enum, such as `de` or `pt_BR`.
  var caseName: String { AccessorNames.escaped(description.replacing("-", with: "_")) }
}

extension [String] {
  var indented: [String] { map { $0.isEmpty ? "" : "  " + $0 } }
}
