import LintelTestKit
import TestSupport
import Testing

/// Compiles the accessors for several lists of languages, and asks each which language a locale gets.
struct LanguageMatchingCompilerTests {
  /// Each list of languages, and then each locale with its language.
  private static let expectations: KeyValuePairs<String, String> = [
    "en, es, es-419": "es_ES=es es_MX=es-419 es_US=es-419 es-Latn-AR=es-419 es_GQ=es es_MX@currency=USD=es-419",
    "en, es-MX, es-ES": "es=es-ES es_AR=es-MX es_419=es-MX",
    "en, en-001, en-150, en-CH": "en_US=en en_AU=en-001 en_GB=en-001 en_DE=en-150 en_CH=en-CH",
    "en, en-IN, en-GB": "en_PH=en en_NZ=en-GB en_DE=en-GB en_IN=en-IN",
    "en, pt-PT, pt-BR, de-CH, de-DE": "pt=pt-BR pt_AO=pt-PT pt_MZ=pt-PT de_AT=de-DE de-Latn-CH=de-CH",
    "en, zh-Hans, zh-Hant, zh-HK":
      "zh=zh-Hans zh_SG=zh-Hans zh_TW=zh-Hant zh_MO=zh-HK zh-Hant-HK=zh-HK zh-Hans-HK=zh-Hans",
    "en, zh-CN, zh-TW": "zh-Hans=zh-CN zh-Hant=zh-TW zh_HK=zh-TW zh-Hans-TW=zh-CN",
    "en, zh-Hans, pa, sr-Latn": "zh_TW=en pa_IN=pa pa_PK=en sr_RS=sr-Latn",
    "en, sr, sr-Latn, uz-Cyrl, uz":
      "sr_RS=sr sr-Cyrl-ME=sr sr_ME=sr-Latn sr-Latn-RS=sr-Latn uz_UZ=uz uz-Cyrl-UZ=uz-Cyrl",
    "en, nb, he, fil, id": "no_NO=nb nn_NO=nb iw_IL=he tl_PH=fil in=id",
    "de, no, nn, en, hi": "nb_NO=no nn_NO=nn hi_IN=hi hi-Latn=en fr=de",
  ]

  @Test func aLocaleGetsTheNearestLanguage() throws {
    let program = try ScratchFolder()
    var statements = ["import Foundation"]
    for (index, (languages, expected)) in Self.expectations.enumerated() {
      let catalog = #"{"sourceLanguage": "\#(languages.prefix(2))", "strings": {}}"#
      let repo = try ScratchFolder.repository(languages: languages, catalog: catalog)
      try repo.lintel("sync").checked()
      let accessors = try repo.read(ScratchFolder.accessorsPath)
      statements.append(accessors.replacing("CardsStrings", with: "List\(index)"))
      let locales = expected.split(separator: " ").map { $0.split(separator: "=").dropLast().joined(separator: "=") }
      let pair = "$0 + \"=\" + List\(index).language(for: Locale(identifier: $0))"
      statements.append("print(\(locales).map { \(pair) }.joined(separator: \" \"))")
    }
    try program.write("main.swift", statements.joined(separator: "\n"))
    try Program.run(["swiftc", program["main.swift"], "-o", program["run"]]).checked()
    #expect(try Program.run([program["run"]]).checked().lines == Self.expectations.map(\.value))
  }
}
