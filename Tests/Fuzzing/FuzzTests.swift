import AppShell
import DomainMoney
import DomainPayment
import Foundation
import LintelTestKit
import Localization
import Primitives
import TestKit
import TestSupport
import Testing

/// Seeded mutation of real inputs to our own readers. FUZZ_ROUNDS and FUZZ_SEED make a longer run.
struct FuzzTests {
  private static let splinters: [String] = [
    "\0", "\n", "\r\n", "\t", " ", "\u{A0}", "\u{202E}", "\u{FEFF}", "\u{301}", "é", "ß", "٣", "９", "²", "👩‍👧", "-", "+",
    ".", ",", "'", "\"", "\"\"\"", "#", "/", "/*", "\\(", "\\", "%", "%2F", "..", ":", ": ", "[", "]", "{", "}", "(",
    "&a ", "*a", "<<: ", "? ", "!!", "|", "0", "000", "9223372036854775807", "99999999999999999999", "$", "USD", "#if ",
    "import ", "@", ";", "=", " = ", ")", "$(", "${", "#{", "<<-A", "%w[", " do |a|", "end", " for ", " if ", "\\U",
    "**",
  ]

  private func fuzz(
    _ corpus: [String],
    rounds: Int,
    _ read: (String) throws -> Void
  ) throws {
    let environment = ProcessInfo.processInfo.environment
    let seed = environment["FUZZ_SEED"].flatMap(Int.init) ?? 1
    var chance = SeededGenerator(seed: seed)
    for _ in 0..<rounds * (environment["FUZZ_ROUNDS"].flatMap(Int.init) ?? 1) {
      var scalars = Array(chance.pick(corpus).unicodeScalars)
      for _ in 0...chance.number(below: 4) {
        let start = chance.number(below: scalars.count + 1)
        let range = start..<min(start + chance.pick([0, 0, 1, 2, 20]), scalars.count)
        let doubled = Array(scalars[range] + scalars[range])
        let first = Array(chance.pick(Self.splinters).unicodeScalars)
        let second = Array(chance.pick(Self.splinters).unicodeScalars)
        scalars.replaceSubrange(range, with: chance.pick([[], doubled, first, second]))
      }
      try read(String(String.UnicodeScalarView(scalars)))
    }
  }

  @Test func anAcceptedAmountHasExactlyTheDigitsThatWereTyped() throws {
    let locales = ["en_US", "de_DE", "de_CH", "ar_EG"].compactMap(LocaleID.init)
    let significant = { (text: String) in
      let digits = String(text.normalizedForInput.filter(\.isASCIIDigit))
      return digits.trimmingCharacters(in: ["0"])
    }
    let amounts = ["1,234.56", "$20", ".99", "1.234,5 USD", "١٢٫٥", "1'000.05"]
    try fuzz(amounts, rounds: 1500) { text in
      for locale in locales {
        guard let amount = try? Money(typed: text, .usd, locale: locale) else {
          continue
        }
        let context: Comment = "\(text.debugDescription) in \(locale)"
        #expect(amount.isPositive, context)
        #expect(significant(amount.decimalString) == significant(text), context)
      }
    }
  }

  @Test func anAcceptedIBANOrDayReadsBackAsItself() throws {
    let corpus = [
      "DE89 3704 0044 0532 0130 00",
      "gb82west12345698765432",
      "NO9386011117947",
      "2027-01-31",
      "1/31/2027",
    ]
    try fuzz(corpus, rounds: 5000) { text in
      if let iban = try? IBAN(typed: text) {
        #expect((try? IBAN(typed: iban.grouped)) == iban)
        #expect(iban.compact.allSatisfy { $0.isASCII })
      }
      if let day = Day(typed: text, locale: .standard) {
        #expect(Day(iso: day.description) == day)
      }
    }
  }

  @Test func anAcceptedLinkReadsBackAsItself() throws {
    let links = [
      "\(DeepLink.prefix)accounts/a%2Fb/transactions/7?x=1#y",
      DeepLink.prefix.uppercased(),
    ]
    try fuzz(links, rounds: 5000) { text in
      guard let destination = try? DeepLink.destination(of: text) else { return }
      let readBack = try? DeepLink.destination(of: DeepLink.link(to: destination))
      #expect(readBack == destination, "\(text.debugDescription)")
    }
  }

  @Test func aManifestIsCheckedOrRefusedWithARemedy() throws {
    let repository = try ScratchFolder.sample()
    try fuzz([repository.read("modules.yaml")], rounds: 400) { text in
      try repository.write("modules.yaml", text)
      let run = repository.lintel("check")
      let hasRemedy = run.errors.contains("\n  fix: ")
      #expect(run.status != 2 || hasRemedy, "\(text.debugDescription)")
    }
  }

  private static let buildSystems: [(fixture: String, entry: String)] = [
    ("xcode", "xcode: Bank.xcworkspace"),
    ("xcproj", "xcode: Bank.xcodeproj"),
    ("xcodegen", "xcodegen: project.yml"),
    ("cocoapods", "cocoapods: Podfile"),
    ("bazel", "bazel: ."),
    ("tuist", "tuist: graph.json"),
  ]

  /// A copy of a build system's fixture, with the paths of its build files.
  private func discovered(_ fixture: String, by entry: String) throws -> (ScratchFolder, files: [String]) {
    let repository = try ScratchFolder.build(fixture)
    let snapshot = try repository.snapshot()
    let files = snapshot.filter { !$0.value.isEmpty && $0.key != "sources.list" }.keys.sorted()
    let manifest = """
      version: 1
      kinds: {a: {}}
      assign: [{kind: a}]
      discover: [{\(entry)}]
      """
    try repository.write("modules.yaml", manifest)
    return (repository, files)
  }

  @Test(arguments: buildSystems)
  func aBuildFileIsReadOrRefusedWithARemedy(
    fixture: String,
    entry: String
  ) throws {
    let (repository, files) = try discovered(fixture, by: entry)
    var statuses: Set<Int32> = []
    for file in files {
      let clean = try repository.read(file)
      try fuzz([clean], rounds: 60) { text in
        try repository.write(file, text)
        let run = repository.lintel("check")
        statuses.insert(run.status)
        let hasRemedy = run.errors.contains("\n  fix: ")
        #expect(run.status != 2 || hasRemedy, "\(file): \(text.debugDescription)")
      }
      try repository.write(file, clean)
    }
    // Some of the damage must have been read, and some refused.
    #expect(statuses.contains(2))
    #expect(statuses.count > 1)
  }

  /// `affected` reads each version of a build file in full. The earlier one is damaged here, since no reader refuses that.
  @Test(arguments: buildSystems)
  func anyEarlierVersionOfABuildFileCanBeCompared(fixture: String, entry: String) throws {
    let (repository, files) = try discovered(fixture, by: entry)
    try compareDamagedVersions(of: files, in: repository, rounds: 40 / files.count + 1)
  }

  @Test func anyEarlierVersionOfAPackageManifestCanBeCompared() throws {
    let manifest = """
      // swift-tools-version: 6.0
      let package = Package(name: "X", products: [.library(name: "Kit", targets: ["Cards"])], targets: [
        .target(name: "Cards", resources: [.copy("../Art/\\(name)")]),  // "A
        .testTarget(name: "CardsTests", dependencies: [.target(name: "Cards")])])
      """
    let repository = try ScratchFolder.sample(["Package.swift": manifest])
    try compareDamagedVersions(of: ["Package.swift"], in: repository, rounds: 40)
  }

  private func compareDamagedVersions(of files: [String], in repository: ScratchFolder, rounds: Int) throws {
    for file in files {
      let clean = try repository.read(file)
      try fuzz([clean], rounds: rounds) { text in
        try repository.write(file, text)
        try repository.commitAll()
        try repository.write(file, clean)
        let run = repository.lintel("affected", "--since", "HEAD")
        #expect(run.status == 0, "\(file): \(text.debugDescription) \(run.errors)")
      }
    }
  }

  @Test func aStringCatalogIsReadOrRefusedAtItsPlace() throws {
    let path = "Cards/Localizable.xcstrings"
    let settings = "generate: {strings: {languages: [en, de, ar]}}\n"
    let repository = try ScratchFolder.sample(manifest: settings)
    let catalog = """
      {"sourceLanguage":"en","strings":{"Pay %@ in %lld days, at %3$(rate).2f%%":{"localizations":{
      "de":{"stringUnit":{"value":"%@ %#@days@ %3$g \\u00e4"},"substitutions":{"days":{"argNum":2,
      "formatSpecifier":"lld","variations":{"plural":{"other":{"stringUnit":{"value":"%arg Tage"}}}}}}}}}}}
      """
    var statuses: Set<Int32> = []
    try fuzz([catalog], rounds: 600) { text in
      try repository.write(path, text)
      let run = repository.lintel("sync", "--dry-run")
      statuses.insert(run.status)
      let namesThePlace = run.errors.hasPrefix(path + ":")
      #expect(run.status == 0 || namesThePlace, "\(text.debugDescription)")
    }
    #expect(statuses == [0, 2])
  }

  @Test func noPackageManifestOrModuleMapStopsTheCheck() throws {
    let module = "  C: {kind: core, path: C}\n"
    let repository = try ScratchFolder.sample(["C/c.h": ""], manifest: module)
    let manifest =
      #".target(name: "A", dependencies: [.product(name: "B", package: "b", moduleAliases: ["B": "C"])]) /* a */"#
    let moduleMap = "framework module C [system] { explicit module \"D\" { header \"c.h\" } } // a"
    try fuzz([manifest, moduleMap], rounds: 200) { text in
      try repository.write("Package.swift", text)
      try repository.write("C/module.modulemap", text)
      #expect(repository.lintel("check").status == 0, "\(text.debugDescription)")
    }
  }

  @Test func noSourceStopsTheParserOrHidesAnImportAboveIt() throws {
    let repository = try ScratchFolder(files: [
      "modules.yaml":
        """
      version: 1
      kinds:
        a:
          may_import: []
          layers: {Domain: {}, Data: {}}
          rules: [float-money, hardcoded-text, swallowed-error, discarded-error, global-mutable-state, print-call]
      modules: {A: {kind: a, path: A}}
      """,
      // Each source names this function, so the graph of declarations resolves the whole of it.
      "A/Data/Store.swift": "func store() {}",
    ])
    let paths = try Project.swiftFiles().sorted().prefix(40)
    let sources = try paths.map { try String(contentsOfFile: $0, encoding: .utf8) }
    try fuzz(sources, rounds: 400) { text in
      try repository.write("A/Domain/A.swift", "import First\nlet a = store()\n" + text)
      let run = repository.lintel("check")
      let isRefused = run.status == 2 && run.errors.contains("\n  fix: ")
      #expect(run.output.contains("First") || isRefused, "\(text.debugDescription)")
    }
  }
}
