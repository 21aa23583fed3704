import Foundation
import TestSupport
import Testing

/// Holds the generated plural rules to the ICU that the toolchain's Foundation links on Linux.
struct PluralRuleCompilerTests {
  private typealias Open = @convention(c) (UnsafePointer<CChar>, UnsafeMutablePointer<Int32>) -> OpaquePointer?
  private typealias Close = @convention(c) (OpaquePointer) -> Void
  private typealias Select =
    @convention(c) (OpaquePointer, Double, UnsafeMutablePointer<UInt16>, Int32, UnsafeMutablePointer<Int32>) -> Int32

  private static let forms: [String] = ["zero", "one", "two", "few", "many", "other"]
  private static let wholeNumbers: [Int] = Array(0...230) + [1000, 1001, 21_000, 40_000, 100_000, 1_000_000, 2_100_000]
  /// ICU takes a fraction's digits from the binary value, and so misreads some with two digits, such as 0.14.
  private static let hundredths: [Int] = Array(stride(from: 0, through: 2300, by: 10)) + [1, 2, 11, 12, 13, 21, 22, 25]

  private func icuFunction<Function>(
    _ name: String,
    as _: Function.Type
  ) throws -> Function {
    let symbol = try #require(dlsym(dlopen(nil, RTLD_NOW), "swift_uplrules_" + name))
    return unsafeBitCast(symbol, to: Function.self)
  }

  private func icuForms(
    of numbers: [Double],
    in language: String
  ) throws -> [String] {
    var status: Int32 = 0
    let open = try icuFunction("open", as: Open.self)
    let rules = try #require(open(language, &status))
    let close = try icuFunction("close", as: Close.self)
    defer { close(rules) }
    let select = try icuFunction("select", as: Select.self)
    return numbers.map { number in
      var buffer = [UInt16](repeating: 0, count: 8)
      let length = select(rules, number, &buffer, 8, &status)
      return String(decoding: buffer.prefix(Int(length)), as: UTF16.self)
    }
  }

  @Test func everyLanguageThatFoundationKnowsAgreesWithICU() throws {
    let identifiers = Locale.availableIdentifiers
    let codes = Set(identifiers.map { String($0.prefix { $0 != "_" }) }).subtracting(["en"])
    let languages = ["en", "pt-PT"] + codes.sorted()
    #expect(languages.count > 200)
    // A text for `zero` serves 0 in every language, so each has one only where ICU gives it.
    let localizations = try languages.map { language in
      let hasZero = try icuForms(of: [0], in: language) == ["zero"]
      let texts = Self.forms.filter { $0 != "zero" || hasZero }.map { ($0, $0) }
      let textsByForm = Dictionary(uniqueKeysWithValues: texts)
      return (language, CatalogJSON.variations("plural", textsByForm))
    }
    let catalog = try CatalogJSON.document([
      "form %g": CatalogJSON.entry(Dictionary(uniqueKeysWithValues: localizations))
    ])
    let fractions = Self.hundredths.map { Double($0) / 100 }
    let numbers = Self.wholeNumbers.map(Double.init) + fractions
    let list = languages.joined(separator: ", ")
    let repo = try ScratchFolder.repository(languages: list, catalog: catalog)

    let lines = try repo.output(
      of: """
        let numbers: [Double] = \(numbers)
        for language in CardsStrings.languages {
          let strings = CardsStrings(locale: Locale(identifier: language))
          print(strings.catalogLocale.identifier, numbers.map(strings.form).joined(separator: " "))
        }
        """)

    #expect(lines.count == languages.count)
    for line in lines {
      let words = line.split(separator: " ").map(String.init)
      let expected = try icuForms(of: numbers, in: words[0])
      let wrongIndices = numbers.indices.filter { words[$0 + 1] != expected[$0] }
      let wrong = wrongIndices.map { numbers[$0] }
      #expect(wrong.isEmpty, "in \(words[0])")
    }
  }
}
