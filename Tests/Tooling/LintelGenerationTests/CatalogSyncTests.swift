import Foundation
import LintelTestKit
import TestSupport
import Testing

struct CatalogSyncTests {
  private typealias JSON = CatalogJSON

  private func synced(rules: String = "") throws -> ScratchFolder {
    let title = JSON.entry(["en": "Cards", "de": "Karten"])
    let catalog = try JSON.document(["title": title])
    let repo = try ScratchFolder.repository(languages: "en, de", catalog: catalog, rules: rules)
    try repo.lintel("sync").checked()
    return repo
  }

  @Test func aChangedCatalogIsStaleUntilSyncRewritesItsFileAlone() throws {
    let repo = try synced()
    try repo.lintel("new", "feature", "Loans").checked()
    #expect(try repo.findings().isEmpty)

    try repo.replace("Karten", with: "Bankkarten", in: ScratchFolder.catalogPath)
    let findings = try repo.findings().map { [$0.rule, $0.file] }
    #expect(findings == [["stale-generated", ScratchFolder.accessorsPath]])
    #expect(repo.lintel("sync").lines == ["update  " + ScratchFolder.accessorsPath])
    #expect(try repo.findings().isEmpty)
  }

  @Test func aNewModuleGetsItsAccessorsAndCanBeRemovedAgain() throws {
    let repo = try synced()
    let before = try repo.snapshot()
    let run = try repo.lintel("new", "feature", "Loans").checked()
    #expect(run.lines.contains { $0.hasSuffix("FeatureLoans/Localizable.generated.swift") })
    try repo.lintel("remove", "FeatureLoans").checked()
    #expect(try repo.snapshot() == before)
  }

  @Test func theAccessorsOfADeletedCatalogAreDeleted() throws {
    let repo = try synced()
    try repo.remove(ScratchFolder.catalogPath)
    #expect(try repo.findings().map(\.rule) == ["stale-generated"])
    try repo.lintel("sync").checked()
    #expect(!repo.has(ScratchFolder.accessorsPath))
  }

  @Test func aHandWrittenFileIsKept() throws {
    let repo = try synced()
    try repo.write(ScratchFolder.accessorsPath, "struct Mine {}\n")
    #expect(repo.lintel("sync").status == 2)
    try repo.remove(ScratchFolder.catalogPath)
    try repo.lintel("sync").checked()
    #expect(try repo.read(ScratchFolder.accessorsPath) == "struct Mine {}\n")
  }

  @Test func theAccessorsStandOutsideAFolderOfResourcesAndThePackageExcludesTheCatalog() throws {
    let repo = try synced()
    let catalog = try repo.read(ScratchFolder.catalogPath)
    try repo.write("Cards/Resources/Text/Localizable.xcstrings", catalog)
    #expect(repo.lintel("sync").errors.contains("Cards already has a catalog"))
    try repo.remove(ScratchFolder.catalogPath)
    try repo.replace("generate:\n", with: "generate:\n  package: {name: Sample}\n")
    try repo.replace("path: Cards}", with: "path: Cards, strings: {type: Words, public: true}}")
    try repo.lintel("sync").checked()
    let accessors = try repo.read(ScratchFolder.accessorsPath)
    #expect(accessors.contains("public struct Words: Sendable"))
    let package = try repo.read("Package.swift")
    #expect(package.contains(#"exclude: ["Resources/Text/Localizable.xcstrings"]"#))
  }

  @Test func aCatalogInNoModuleIsRefusedUntilItIsExcluded() throws {
    let repo = try synced()
    let catalog = try repo.read(ScratchFolder.catalogPath)
    try repo.write("Resources/Localizable.xcstrings", catalog)
    let errors = repo.lintel("check").errors
    #expect(errors.hasPrefix("Resources/Localizable.xcstrings:1:1: error:"))
    try repo.append("exclude: [Resources]\n", to: "modules.yaml")
    #expect(try repo.findings().isEmpty)
  }

  @Test func aByteOrderMarkAndCRLFChangeNothing() throws {
    let repo = try synced()
    let catalog = try repo.read(ScratchFolder.catalogPath)
    let text = catalog.replacing("\n", with: "\r\n")
    try repo.write(ScratchFolder.catalogPath, bytes: [0xEF, 0xBB, 0xBF] + text.utf8)
    #expect(try repo.findings().isEmpty)
  }

  @Test func eachMissingTranslationOrPluralFormIsAFinding() throws {
    let twoForms = JSON.variations("plural", ["one": "%lld", "other": "%lld"])
    let catalog = try JSON.document([
      "absent": JSON.entry(["en": "a", "pl": "a"]),
      "blank": JSON.entry(["en": "a", "de": "", "pl": "a"]),
      "count": JSON.entry(["en": twoForms, "de": twoForms, "pl": twoForms]),
      "brand": ["shouldTranslate": false],
      "old": ["extractionState": "stale"],
    ])
    let repo = try ScratchFolder.repository(
      languages: "en, en-GB, de, pl", catalog: catalog, rules: "missing-translation")
    try repo.lintel("sync").checked()
    #expect(
      try repo.findings().map(\.message) == [
        "'absent' has no 'de' translation", "'blank' has no 'de' translation",
        "'count' lacks the plural forms few and many in 'pl'",
      ])
  }

  @Test func aMissingTextComesFromTheLanguageThatItInheritsFrom() throws {
    let texts = ["en": "Phone", "es": "Móvil", "es-419": "Celular", "zh": "手机", "nb": "Telefon"]
    let repo = try ScratchFolder.repository(
      languages: "en, es, es-419, es-MX, es-ES, zh, zh-TW, nb, nn",
      catalog: JSON.document(["phone": JSON.entry(texts)]),
      rules: "missing-translation")
    try repo.lintel("sync").checked()
    let accessors = try repo.read(ScratchFolder.accessorsPath)
    #expect(accessors.contains(#"case .es_MX: return "Celular""#))
    #expect(accessors.contains(#"case .es_ES: return "Móvil""#))
    #expect(accessors.contains(#"case .nn: return "Telefon""#))
    let messages = try repo.findings().map(\.message)
    #expect(Set(messages) == ["'phone' has no 'zh-TW' translation", "'phone' has no 'nn' translation"])
  }

  @Test func oneRunReportsTheMistakesOfEveryCatalog() throws {
    let repo = try ScratchFolder.repository(
      languages: "en, de, fr",
      catalog: """
        {"sourceLanguage": "en", "strings": {
        "Pay %@": {"localizations": {
          "de": {"stringUnit": {"value": "Zahlen"}},
          "fr": {"stringUnit": {"text": "%@"}}}},
        "%lld cards": {"localizations": {"de": {"variations": {"plural": {
          "fwe": {},
          "one": {"stringUnit": {"value": []}}}}}}},
        "Pay %@": {}}}
        """,
      rules: "missing-translation")
    try repo.append("  Loans: {kind: feature, path: Loans}\n", to: "modules.yaml")
    try repo.write("Loans/Localizable.xcstrings", "{\n<<<<<<< ours")
    let lines = [3, 4, 6, 7, 8].map { "\(ScratchFolder.catalogPath):\($0)" }
    for command in ["sync", "check"] {
      #expect(repo.lintel(command).errorPlaces == lines + ["Loans/Localizable.xcstrings:2"])
    }
    let forXcode = repo.lintel("check", "--format", "xcode").errorPlaces
    #expect(forXcode.count { $0.hasPrefix("/") } == 6)
  }

  @Test func aCatalogIsReadWholeHoweverManyEntriesItHas() throws {
    let entries = (0..<300).map { #""key\#($0)": {}"# }.joined(separator: ",\n")
    let catalog = #"{"strings": {\#(entries)}, "sourceLanguage": "en"}"#
    let repo = try ScratchFolder.repository(languages: "en", catalog: catalog)
    try repo.lintel("sync").checked()
    #expect(try repo.read(ScratchFolder.accessorsPath).ranges(of: "  var key").count == 300)
    try repo.replace("key299", with: "key0", in: ScratchFolder.catalogPath)
    #expect(repo.lintel("sync").errors.contains("'key0' is declared twice, first on line 1"))
  }

  @Test func aCatalogThatIsNotUTF8IsRefusedAtItsLine() throws {
    let repo = try synced()
    let bytes = Array("{\"sourceLanguage\": \"en\",\n\"strings\": {\"".utf8) + [0xE4] + "\": {}}}".utf8
    try repo.write(ScratchFolder.catalogPath, bytes: bytes)
    #expect(repo.lintel("sync").errors.contains(":2:1: error: this line is not UTF-8"))
  }

  @Test func checkReadsAccessorsThatAreLargerThanASourceFileMayBe() throws {
    let repo = try synced()
    let accessors = try FileHandle(forWritingTo: URL(filePath: repo[ScratchFolder.accessorsPath]))
    try accessors.truncate(atOffset: 33 << 20)
    #expect(try repo.findings().map(\.rule) == ["stale-generated"])
  }

  private static let damagedTranslations: [(String, String)] = [
    (#"{"stringUnit": {"value": "Zahlen"}}"#, "has no placeholder for argument 1"),
    (#"{"stringUnit": {"value": "%@ %@"}}"#, "argument 2, which the source text lacks"),
    (#"{"stringUnit": {"value": "%lld"}}"#, "takes argument 1 as a whole number"),
    (#"{"stringUnit": {"value": "%1$@ %1$lld"}}"#, "elsewhere in this translation"),
    (#"{"stringUnit": {"value": "%#@gone@"}}"#, "no substitution is called 'gone'"),
    (#"{"stringUnit": {"value": []}}"#, "a string belongs here"),
    (#"{"stringUnit": {"text": "%@"}}"#, #"lacks "value""#),
    (#"{"stringUnit": {"value": "%@",}}"#, "not valid JSON"),
    (#"{"variations": {"plural": {"one": {"stringUnit": {"value": "%@"}}}}}"#, #"lack "other""#),
    (#"{"variations": {"plural": {"other": {"stringUnit": {"value": "%@"}}}}}"#, "the source text has no number"),
    (#"{"variations": {"plural": {"fwe": {}}}}"#, "unknown plural form 'fwe'"),
    (
      #"{"stringUnit": {"value": "%#@a@"}, "substitutions": {"a": {"formatSpecifier": "d", "stringUnit": {"value": "%#@a@"}}}}"#,
      "holds itself"
    ),
    (
      #"{"variations": {"device": {"mac": {"stringUnit": {"value": "%@"}}, "other": {"stringUnit": {"value": "a"}}}}}"#,
      "has a form with no placeholder"
    ),
    (#"{"stringUnit": {"value": "^[%@ card](inflect: true)"}}"#, "Vary it by plural"),
    ("<<<<<<< ours", "merge conflict"),
  ]

  @Test(arguments: damagedTranslations)
  func aDamagedTranslationIsRefusedAtItsLine(
    translation: String,
    cause: String
  ) throws {
    let repo = try synced()
    try repo.write(
      ScratchFolder.catalogPath,
      """
      {"sourceLanguage": "en", "strings": {
        "Pay %@": {"localizations": {"de":
      \(translation)
      }}}}
      """)
    let before = try repo.snapshot()
    for command in ["sync", "check"] {
      let run = repo.lintel(command)
      #expect(run.status == 2)
      #expect(run.errors.hasPrefix(ScratchFolder.catalogPath + ":3:"))
      #expect(run.errors.contains(cause))
    }
    #expect(try repo.snapshot() == before)
  }

  @Test(arguments: [
    ("", "'languages' is empty"),
    ("en, german", "'german' is not a language tag"),
    ("en, EN", "listed twice"),
    ("de, en", "lists 'de' first"),
  ])
  func aBadListOfLanguagesIsRefused(languages: String, cause: String) throws {
    let catalog = try JSON.document([:])
    let repo = try ScratchFolder.repository(languages: languages, catalog: catalog)
    let run = repo.lintel("sync")
    #expect(run.status == 2)
    #expect(run.errors.contains(cause))
  }
}
