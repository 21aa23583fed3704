import LintelGeneration
import LintelManifest
import LintelSupport

struct MissingTranslation: ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "missing-translation",
    activation: .optIn,
    summary: """
      An entry of a module's `Localizable.xcstrings` has no text in a language of `generate.strings`, or lacks a \
      plural form of that language. Entries that Xcode marks as stale or as not to be translated do not count.
      """,
    reason: "The customer sees the source language, or the wrong plural form, in the middle of their own.",
    remedy: "Add it to the catalog, and run 'lintel sync'.",
    failing: [Self.example(localizations: "")],
    passing: [
      Self.example(localizations: #""de": {"stringUnit": {"state": "translated", "value": "Karten"}}"#)
    ])

  private static func example(localizations: String) -> Example {
    let manifest = """
      generate: {strings: {languages: [en, de]}}
      kinds: {feature: {rules: [missing-translation]}}
      modules: {Cards: {kind: feature, path: Cards}}
      """
    let catalog = """
      {"sourceLanguage": "en", "strings": {"Cards": {"localizations": {\(localizations)}}}}
      """
    return Example(manifest, ["Cards/Localizable.xcstrings": catalog])
  }

  func check(_ project: Project) throws -> [Finding] {
    let kind = project.manifest.kinds.first { $0.hasRule(info.id) }
    guard let kind else { return [] }
    guard project.manifest.generation.strings != nil else {
      throw Failure(
        "the kind \(kind.name) has the rule \(info.id), but modules.yaml lists no languages",
        remedy: "Add 'strings: {languages: [en, de]}' under 'generate'.",
        at: Location(Manifest.fileName))
    }
    let isChecked = { (module: Module) in module.kind.hasRule(info.id) }
    let findings = try StringCatalog.mapAll(in: project.generatorInput, where: isChecked) { catalog in
      try catalog.gaps().map { gap in
        finding(
          at: gap.location, module: catalog.module,
          symbol: "\(gap.language):\(gap.key)", message(for: gap))
      }
    }
    return findings.flatMap(\.self)
  }

  private func message(for gap: TranslationGap) -> String {
    guard !gap.pluralForms.isEmpty else {
      return "'\(gap.key)' has no '\(gap.language)' translation"
    }
    let noun = gap.pluralForms.count == 1 ? "form" : "forms"
    let forms = gap.pluralForms.listed()
    return "'\(gap.key)' lacks the plural \(noun) \(forms) in '\(gap.language)'"
  }
}
