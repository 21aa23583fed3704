import LintelManifest
import LintelSupport

/// One key of a string catalog, with its translations.
struct CatalogEntry: Sendable {
  let key: String
  let location: Location
  /// What the catalog tells translators about it.
  let comment: String?
  /// False for a key that is marked as not to be translated, or as no longer in use.
  let needsTranslating: Bool
  /// The arguments of its accessor, in order.
  let arguments: [FormatArgument]
  /// The source language's text, which is the key itself where the catalog has none.
  let source: Translation
  private var translations: [LanguageTag: Translation]

  init(_ pair: Node.Pair, languages: [LanguageTag]) throws {
    key = pair.key
    location = pair.keyNode.location
    let fields = pair.value
    _ = try fields.objectMembers()
    comment = fields["comment"]?.spelling
    let isStale = fields["extractionState"]?.spelling == "stale"
    let isOptedOut = fields["shouldTranslate"]?.spelling == "false"
    needsTranslating = !key.isEmpty && !isOptedOut && !isStale

    var translations: [LanguageTag: Translation] = [:]
    for localization in try fields["localizations"]?.objectMembers() ?? [] {
      let language = languages.first { $0.matches(localization.key) }
      guard let language else { continue }
      let isSource = language == languages[0]
      translations[language] = try Translation(localization.value, isSource: isSource)
    }
    let keyText = Result { try Translation(key: pair.keyNode) }
    source = try translations.removeValue(forKey: languages[0]) ?? keyText.get()
    self.translations = translations
    // A key that is only a name need not be a valid format.
    arguments = try Self.arguments(of: source, key: try? keyText.get())
    for language in languages {
      guard let translation = translations[language] else { continue }
      do {
        try requireSamePlaceholders(in: translation, language: language)
      } catch  where isStale {
        // The translations of an unused key are not maintained, so the source text is shown instead.
        self.translations[language] = nil
      }
    }
  }

  /// The index of the argument that chooses the plural form, where the catalog names none.
  var countArgument: Int? { arguments.firstIndex { $0.type != .text } }

  /// The language's own text, or else that of the same language without its region.
  func translation(for language: LanguageTag) -> Translation? {
    translations[language] ?? language.withoutRegion.flatMap { translations[$0] }
  }

  /// What the entry lacks in a language, or nil if its translation is complete.
  func gap(
    in language: LanguageTag, source sourceLanguage: LanguageTag
  ) -> TranslationGap? {
    let usesSource = language == sourceLanguage || language.withoutRegion == sourceLanguage
    guard let text = translation(for: language) ?? (usesSource ? source : nil) else {
      return gap(in: language, at: location, missing: [])
    }
    let missing = PluralRule(for: language).requiredForms.filter(text.phrase.lacks)
    guard !missing.isEmpty else { return nil }
    return gap(in: language, at: text.location, missing: missing)
  }

  private func gap(
    in language: LanguageTag,
    at location: Location,
    missing: [PluralForm]
  ) -> TranslationGap {
    TranslationGap(
      key: key,
      language: language.description,
      location: location,
      pluralForms: missing.map(\.rawValue))
  }

  /// The source text's arguments, and those that only the key has, as in `unread %lld`.
  private static func arguments(
    of source: Translation, key: Translation?
  ) throws -> [FormatArgument] {
    let known = source.arguments.merging(key?.arguments ?? [:]) { own, _ in own }
    var arguments = try (0..<known.count).map { index in
      guard let argument = known[index] else {
        throw Failure(
          "no placeholder stands for argument \(index + 1)",
          remedy: "Number the placeholders from 1, with no gap.",
          at: source.location)
      }
      return argument
    }
    if source.variesByCount, arguments.allSatisfy({ $0.type == .text }) {
      arguments.append(FormatArgument(type: .integer, label: nil))
    }
    return arguments
  }

  private func requireSamePlaceholders(
    in translation: Translation, language: LanguageTag
  ) throws {
    func mismatch(_ cause: String) -> Failure {
      Failure(
        "the '\(language)' translation of '\(key)' \(cause)",
        remedy: "Use the source text's placeholders. To reorder them, number them: %2$@ %1$lld.",
        at: translation.location)
    }
    for (index, argument) in translation.arguments.sorted(on: \.key) {
      guard index < arguments.count else {
        throw mismatch("has a placeholder for argument \(index + 1), which the source text lacks")
      }
      let wanted = arguments[index].type
      guard argument.type == wanted else {
        throw mismatch("takes argument \(index + 1) as \(argument.type.noun), but it is \(wanted.noun)")
      }
    }
    if translation.variesByCount, countArgument == nil {
      throw mismatch("has plural forms, but the source text has no number")
    }
    // A plural form may say its number in words, as in "one card".
    let counted = translation.variesByCount ? countArgument : nil
    let leftOut = source.shownArguments.subtracting(translation.arguments.keys)
    for index in leftOut.sorted() where index != counted {
      throw mismatch("has no placeholder for argument \(index + 1)")
    }
    let alwaysShown = source.phrase.alwaysUsedArguments.intersection(source.shownArguments)
    let sometimesLeftOut = alwaysShown.subtracting(translation.phrase.alwaysUsedArguments)
    for index in sometimesLeftOut.sorted() where index != counted {
      throw mismatch("has a form with no placeholder for argument \(index + 1)")
    }
  }
}
