import Foundation
import LintelTestKit
import TestSupport
import Testing

struct CheckTests {
  @Test func aFeatureOfThisRepositoryCannotImportAnother() throws {
    let copy = try ScratchFolder.copyOfProject()
    let path = "Modules/Features/FeatureAuthentication/Offer.swift"
    try copy.write(path, "#if os(iOS)\n  import FeatureAccounts\n#endif\n")
    let run = copy.lintel("check")
    #expect(run.status == 1)
    let finding = "\(path):2:3: error: FeatureAuthentication imports FeatureAccounts"
    #expect(run.output.hasPrefix(finding))
    #expect(run.lines.count == 3)
  }

  @Test func aFindingSaysWhereWhatAndHowToFixIt() throws {
    let files = ["Loans/Offer.swift": "#if os(iOS)\n  import Cards\n#endif\n"]
    let run = try ScratchFolder.sample(files).lintel("check")
    #expect(run.status == 1)
    #expect(
      run.output == """
        Loans/Offer.swift:2:3: error: Loans imports Cards, but a feature may not depend on another feature [forbidden-import]
          fix: Delete the import, since the file uses nothing of Cards: lintel cut Loans Cards
        1 error in 6 modules, 8 files and 10 imports.

        """)
  }

  @Test func aLargeTangleIsReportedWholeAndExplainedInPart() throws {
    var files = [
      "modules.yaml": """
      version: 1
      kinds: {feature: {}}
      discover: [{folders: M*}]
      assign: [{kind: feature}]
      """
    ]
    for number in 0..<40 {
      let imports = (1...10).map { "import M\((number + $0) % 40)\n" }
      files["M\(number)/File.swift"] = imports.joined()
    }
    let run = try ScratchFolder(files: files).lintel("check")
    let lines = run.output.split(separator: "\n")
    #expect(lines.count { $0.hasSuffix("[forbidden-import]") } == 400)
    #expect(lines.count { $0.contains("the file uses nothing of") } == 300)
  }

  @Test func aWarningFailsOnlyUnderStrict() throws {
    let repo = try ScratchFolder.sample(["Loans/Loans.swift": ""])
    #expect(repo.lintel("check").status == 0)
    #expect(repo.lintel("check", "--strict").status == 1)
  }

  @Test func theRootIsFoundFromAFolderBelowIt() throws {
    let repo = try ScratchFolder.sample()
    #expect(repo.lintel(["check"], in: "Tests/Cards").status == 0)
    let run = repo.lintel("--root", "Tests", "check")
    #expect(run.errors.contains("there is no modules.yaml"))
  }

  @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian])
  func aManifestInUTF16IsReadAndWrittenBackSo(encoding: String.Encoding) throws {
    let repo = try ScratchFolder.sample(["Cards/Trace.swift": "import Log"])
    let manifest = try repo.read("modules.yaml")
    let text = "\u{FEFF}" + manifest.replacingOccurrences(of: "\n", with: "\r\n")
    let encoded = try #require(text.data(using: encoding))
    try repo.write("modules.yaml", bytes: Array(encoded))
    #expect(repo.lintel("check", "--fix").status == 0)
    let fixed = text.replacingOccurrences(of: "[Money, Net]", with: "[Money, Net, Log]")
    let expected = fixed.data(using: encoding)
    #expect(try Data(repo.bytes("modules.yaml")) == expected)
  }

  @Test func aManifestInAnotherEncodingIsRefusedAtItsLine() throws {
    let repo = try ScratchFolder.sample()
    try repo.write("modules.yaml", bytes: repo.bytes("modules.yaml") + [0x23, 0xE9])
    let errors = repo.lintel("check").errors
    #expect(errors.hasPrefix("modules.yaml:25:1: error: this line is not UTF-8"))
  }

  @Test(arguments: ["Missing.swift", "Broken.swift"])
  func aFileThatCannotBeReadIsNoPass(destination: String) throws {
    let repo = try ScratchFolder.sample()
    try repo.link("Cards/Broken.swift", to: destination)
    let run = repo.lintel("check")
    #expect(run.status == 2)
    #expect(run.output.isEmpty)
    #expect(run.errors.contains("cannot read Cards/Broken.swift"))
  }

  @Test func aPipeOrAHugeFileIsRefusedWithoutReadingIt() throws {
    let repo = try ScratchFolder.sample(["Loans/Huge.swift": ""])
    let huge = try FileHandle(forWritingTo: URL(filePath: repo["Loans/Huge.swift"]))
    try huge.truncate(atOffset: 1 << 33)
    #expect(repo.lintel("check").errors.contains("over the limit of 32 MiB"))
    try Program.run(["mkfifo", repo["Cards/Pipe.swift"]]).checked()
    let errors = repo.lintel("check").errors
    #expect(errors.contains("Cards/Pipe.swift: it is not a regular file"))
  }

  @Test func linksAreFollowedOnceAndLoopsEnd() throws {
    let repo = try ScratchFolder.sample(
      ["Shared/A/Uses.swift": "import Loans", "Shared/B/Empty.swift": ""], manifest: "exclude: [Shared]\n")
    let links = [
      ("Cards/Up", ".."),
      ("Cards/Here", "."),
      ("Cards/A", "../Shared/A"),
      ("Cards/Again", "../Shared/A"),
      ("Shared/A/B", "../B"),
      ("Shared/B/A", "../A"),
      ("Cards/Self", "Self"),
    ]
    for (name, destination) in links {
      try repo.link(name, to: destination)
    }
    let places = try repo.findings().map(\.place)
    #expect(places == ["Cards/A/Uses.swift:1 forbidden-import"])
  }

  @Test func aLinkCannotTakeAModuleOutOfTheRepository() throws {
    let repo = try ScratchFolder.sample(manifest: "  Far: {kind: core, path: Out/Far}\n")
    let outside = try ScratchFolder(files: ["Far/A.swift": ""])
    try repo.link("Out", to: outside.path)
    #expect(
      repo.lintel("check").errors.contains(
        "modules.yaml:25:27: error: a link takes the path 'Out/Far' out of the repository"))
  }

  @Test func aLoopOfThousandsOfModulesIsOneFinding() throws {
    let count = 3000
    let modules = (0..<count).map {
      "  M\($0): {kind: core, path: Log, sources: [], dependencies: [M\(($0 + 1) % count)]}\n"
    }
    let repo = try ScratchFolder.sample(manifest: modules.joined())
    #expect(try repo.findings().map(\.rule) == ["dependency-cycle"])
  }

  @Test func importsNeedsNoManifestAndKeepsPathsAsGiven() throws {
    let folder = try ScratchFolder(files: [
      "a/One.swift": "\nimport struct A.B",
      "a/b/Two.m": "@import C;",
      "script": "import D",
    ])
    let named = folder.lintel("imports", "./a", "script").output
    #expect(named == "./a/One.swift\t2\tA\n./a/b/Two.m\t1\tC\nscript\t1\tD\n")
    let all = folder.lintel("imports").lines
    #expect(all == ["a/One.swift\t2\tA", "a/b/Two.m\t1\tC"])
    #expect(folder.lintel("imports", "a", "gone").status == 2)
  }

  private static let wrongCommandLines: [([String], String)] = [
    (["chek"], "Did you mean 'check'?"),
    (["check", "--stict"], "Did you mean '--strict'?"),
    (["check", "--format"], "needs a value"),
    (["check", "--format=xml"], "unknown format 'xml'"),
    (["check", "--fix=no"], "takes no value"),
    (["why", "Cards"], "B is missing"),
    (["check", "Cards"], "one argument too many"),
    (["rules", "flot-money"], "float-money"),
    ([], "Usage"),
  ]

  @Test(arguments: wrongCommandLines)
  func aWrongCommandLineIsExplained(
    arguments: [String],
    explanation: String
  ) throws {
    let run = try ScratchFolder.sample().lintel(arguments)
    #expect(run.status == 2)
    #expect(run.errors.contains(explanation))
  }
}
