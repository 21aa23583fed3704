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
  private let languages: LanguageList
  /// By the index of the language.
  private var translations: [Translation?]

  init(_ pair: Node.Pair, languages: LanguageList) throws {
    key = pair.key
    location = pair.keyNode.location
    self.languages = languages
    let fields = pair.value
    _ = try fields.objectMembers()
    comment = fields["comment"]?.spelling
    let isStale = fields["extractionState"]?.spelling == "stale"
    let isOptedOut = fields["shouldTranslate"]?.spelling == "false"
    needsTranslating = !key.isEmpty && !isOptedOut && !isStale

    var read = [Result<Translation?, any Error>](repeating: .success(nil), count: languages.all.count)
    for localization in try fields["localizations"]?.objectMembers() ?? [] {
      guard let index = languages.index(of: localization.key) else { continue }
      read[index] = Result { try Translation(localization.value, isSource: index == 0) }
    }
    let log = FailureLog()
    translations = read.map { result in log.attempt { try result.get() } ?? nil }
    do {
      let keyText = Result { try Translation(key: pair.keyNode) }
      source = try read[0].get() ?? keyText.get()
      // A key that is only a name need not be a valid format.
      arguments = try Self.arguments(of: source, key: try? keyText.get())
    } catch {
      // Without the source text, nothing says which placeholders the others need.
      log.add(error)
      try log.throwIfAny()
      throw error
    }
    translations[0] = source
    for index in translations.indices.dropFirst() {
      guard let translation = translations[index] else { continue }
      do {
        try requireSamePlaceholders(in: translation, language: languages.all[index].tag)
      } catch {
        // The translations of an unused key are not maintained, so the source text is shown instead.
        translations[index] = nil
        if !isStale { log.add(error) }
      }
    }
    try log.throwIfAny()
  }

  /// The index of the argument that chooses the plural form, where the catalog names none.
  var countArgument: Int? { arguments.firstIndex { $0.type != .text } }

  /// Whether any text of the entry, or any part of one, passes the test.
  func hasPhrase(where test: (Phrase) -> Bool) -> Bool {
    translations.contains { $0?.phrase.hasPart(where: test) == true }
  }

  /// The text that a language shows, and the index of the language that has it: itself, or one that it inherits from.
  func translation(for language: LanguageList.Language) -> (text: Translation, owner: Int)? {
    for index in language.lineage {
      if let text = translations[index] { return (text, index) }
    }
    return nil
  }

  /// What the entry lacks in each language.
  var gaps: [TranslationGap] {
    needsTranslating ? languages.all.compactMap(gap) : []
  }

  private func gap(in language: LanguageList.Language) -> TranslationGap? {
    // Nynorsk shows Norwegian where it has no text, but that is still another language.
    guard let (text, owner) = translation(for: language),
      languages.all[owner].locale.language == language.locale.language
    else { return gap(in: language.tag, at: location, missing: []) }
    let missing = language.requiredForms.filter(text.phrase.lacks)
    guard !missing.isEmpty else { return nil }
    return gap(in: language.tag, at: text.location, missing: missing)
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
    if arguments.isEmpty, translation.arguments.isEmpty, !translation.variesByCount { return }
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
