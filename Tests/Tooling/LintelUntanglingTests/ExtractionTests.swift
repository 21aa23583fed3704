import LintelTestKit
import TestSupport
import Testing

struct ExtractionTests {
  private static let package: String = "generate: {package: {name: Shop}}"
  private static let amount: [String: String] = [
    "App/Parts/Money/Amount.swift": "struct Amount {\n  let cents: Int\n}\n\nfunc rounded() {}\n",
    "App/Till.swift": "let price = Amount(cents: 1)\n",
  ]

  @Test func aFolderBecomesAModuleThatItsUsersImport() throws {
    let tests = ["AppTests/Tests.swift": "@testable import App\nfunc test() { rounded() }\n"]
    let repo = try ScratchFolder.monolith(Self.amount.merging(tests) { $1 }, keys: Self.package)
    let run = try repo.lintel("extract", "Money").checked()
    #expect(
      run.lines.suffix(3) == [
        "lintel moved 1 file from App to the module Money, in Modules/Money.",
        "It made Amount package.",
        "It wrote out Amount.init, since other modules cannot call an implicit initializer.",
      ])
    #expect(
      try repo.read("Modules/Money/Amount.swift") == """
        package struct Amount: Sendable {
          let cents: Int

          package init(cents: Int) {
            self.cents = cents
          }
        }

        func rounded() {}

        """)
    #expect(try repo.read("App/Till.swift").hasPrefix("import Money\n"))
    #expect(try repo.read("AppTests/Tests.swift").contains("@testable import Money\n"))
    #expect(try !repo.read("App/Root.swift").contains("Money") && !repo.has("App/Parts"))
    #expect(try !repo.read("modules.yaml").contains("folders:") && repo.findings("--strict").isEmpty)
  }

  @Test func withoutAPackageWhatIsNeededBecomesPublic() throws {
    let repo = try ScratchFolder.monolith(Self.amount)
    try repo.lintel("extract", "App/Parts/Money/Amount.swift", "--to", "Cash", "--kind", "feature").checked()
    #expect(try repo.read("Modules/Cash/Amount.swift").hasPrefix("public struct Amount: Sendable {"))
    #expect(try repo.read("modules.yaml").contains("Cash: {kind: feature, path: Modules/Cash}"))
  }

  @Test func aConformanceThatOnlyTheHostNeedsStaysThere() throws {
    let conformance = [
      "App/Text.swift": "extension Amount: CustomStringConvertible { var description: String { \"\" } }"
    ]
    let repo = try ScratchFolder.monolith(Self.amount.merging(conformance) { $1 }, keys: Self.package)
    try repo.lintel("extract", "Money").checked()
    #expect(try !repo.read("Modules/Money/Amount.swift").contains("import"))
    #expect(try repo.read("App/Text.swift").hasPrefix("import Money\n"))
  }

  @Test func aRequirementWithTheNameOfAnotherClassesPropertyIsNoNeed() throws {
    let repo = try ScratchFolder.monolith([
      "App/Parts/Money/Show.swift": "import QuickLook\nfunc show() { QLPreviewController().delegate = nil }",
      "App/Locating.swift": """
      import CoreLocation
      protocol Locating: AnyObject { var delegate: CLLocationManagerDelegate? { get set } }
      extension CLLocationManager: Locating {}
      """,
    ])
    #expect(repo.lintel("extract", "Money").status == 0)
  }

  @Test func aDryRunChangesNothing() throws {
    let repo = try ScratchFolder.monolith(Self.amount)
    let before = try repo.snapshot()
    let run = try repo.lintel("extract", "Money", "--dry-run").checked()
    #expect(run.output.contains("It would make Amount public.") && run.lines.contains("Nothing was changed."))
    #expect(try repo.snapshot() == before)
  }

  @Test func withNeedsTakesAlongWhatIsNeededAndNoMore() throws {
    let repo = try ScratchFolder.monolith([
      "App/Parts/Money/Amount.swift": "struct Amount { let unit: Coin }\n",
      "App/Coin.swift": "struct Coin { let mint: Mint }\n",
      "App/Mint.swift": "struct Mint {}\n",
      "App/Mint+Year.swift": "extension Mint { var year: Int { 1 } }\n",
      "App/Coin+Blank.swift": "extension Coin { init() { mint = Mint() } }\n",
    ])
    let run = try repo.lintel("extract", "Money", "--with-needs").checked()
    #expect(run.output.contains("Coin+Blank.swift, Coin.swift and Mint.swift."))
    #expect(try repo.read("App/Mint+Year.swift").hasPrefix("import Money\n"))
  }

  @Test func filesJoinAModuleThatExists() throws {
    let repo = try ScratchFolder.monolith(Self.amount)
    try repo.lintel("extract", "Money", "--to", "Kit").checked()
    #expect(try repo.read("Modules/Kit/Amount.swift").hasPrefix("public struct Amount"))
    #expect(try repo.read("App/Till.swift").hasPrefix("import Kit\n"))
  }

  @Test(arguments: [
    ("struct Amount {}", "let price: App.Amount = App.Amount()", "let price: Money.Amount = Money.Amount()"),
    ("enum Amount { struct Cent {} }", "extension App.Amount.Cent {}", "extension Money.Amount.Cent"),
    ("struct Timer {}", "import Foundation\nvar timer: Timer?", "import struct Money.Timer\n"),
    ("struct Tool {}", "import Kit\nvar own: Tool?", "import struct Money.Tool\n"),
    ("struct Session {}", "import Alamofire\nvar own: Session?", "import struct Money.Session\n"),
    ("struct TillRoll {}", "import Vendor\nvar a: TillRoll?, b: App.TillRoll?", "import struct Money.TillRoll\n"),
    ("struct TillRoll {}", "import Vendor\nvar own: TillRoll?", "import Money\nimport Vendor\nvar"),
    ("@_spi(Till) public func open() {}", "func close() { open() }", "@_spi(Till) import Money\n"),
    ("struct Amount {}", "public import Foundation\nvar price: Amount?", "\nimport Money\n"),
    ("public struct Amount {}", "public import Foundation\npublic var price: Amount?", "public import Money\n"),
  ])
  func aUserGetsTheImportThatKeepsItsMeaning(moved: String, staying: String, expected: String) throws {
    let files = ["App/Parts/Money/A.swift": moved, "App/Till.swift": staying, "App/Root.swift": ""]
    let repo = try ScratchFolder.monolith(files)
    try repo.lintel("extract", "Money").checked()
    #expect(try repo.read("App/Till.swift").contains(expected))
  }

  @Test(arguments: [
    ("internal import Foundation\nstruct Amount { var day: Date? }", "public import Foundation\n"),
    ("internal import Kit\nstruct Amount { var day: Tool? }", "public import Kit\n"),
    ("struct Amount { var day: String { \"\".trimmingCharacters(in: .newlines) } }", "import Foundation\n"),
  ])
  func aMovedFileGetsTheImportsThatItNowNeeds(moved: String, expected: String) throws {
    let staying = "import Foundation\nfunc show(_ price: Amount) { print(price.day) }"
    let repo = try ScratchFolder.monolith(["App/Parts/Money/A.swift": moved, "App/Till.swift": staying])
    try repo.lintel("extract", "Money").checked()
    #expect(try repo.read("Modules/Money/A.swift").hasPrefix(expected))
  }

  @Test(arguments: [("snp", "import SnapKit\n"), ("pinEdges", "import Pinning\n"), ("superview", "")])
  func aMovedFileImportsTheLibraryThatOtherFilesLoadedForIt(member: String, added: String) throws {
    let code = "import UIKit\nfunc lay(_ view: UIView) { _ = view.\(member) }"
    let repo = try ScratchFolder.monolith([
      "App/Parts/Money/A.swift": code,
      "App/One.swift": "import Pinning\nlet one = UIView().pinEdges",
      "App/Two.swift": "import Pinning\nlet two = UIView().superview.pinEdges",
      "App/Three.swift": "import SnapKit",
    ])
    try repo.lintel("extract", "Money").checked()
    #expect(try repo.read("Modules/Money/A.swift") == added + code)
  }

  @Test func whatTheHostReExportsOnSomeSystemsIsImportedOnThose() throws {
    let repo = try ScratchFolder.monolith([
      "App/Parts/Money/A.swift": "import Foundation\nvar request: URLRequest?\n",
      "App/Exports.swift": "#if os(Linux)\n@_exported import FoundationNetworking\n#endif\n",
    ])
    try repo.lintel("extract", "Money").checked()
    let expected = "#if canImport(FoundationNetworking)\nimport FoundationNetworking\n#endif\n"
    #expect(try repo.read("Modules/Money/A.swift").hasPrefix(expected))
  }

  @Test func aLibraryThatOthersUseReExportsWhatLeavesIt() throws {
    let repo = try ScratchFolder.monolith([
      "Modules/Kit/Saw.swift": "public struct Saw {}\n", "App/Parts/A/A.swift": "",
    ])
    try repo.write(
      "modules.yaml", repo.read("modules.yaml").replacing("Modules/Kit}", with: "Modules/Kit, public_api: true}"))
    try repo.write("AppTests/Tests.swift", "@testable import Kit\nvar tool: Kit.Tool?\n")
    try repo.lintel("extract", "Modules/Kit/Tool.swift", "--to", "Tools").checked()
    #expect(
      try repo.read("AppTests/Tests.swift") == "@testable import Kit\n@testable import Tools\nvar tool: Kit.Tool?\n")
    #expect(try repo.read("Modules/Kit/Exports.swift").hasSuffix("@_exported import Tools\n"))
    #expect(try !repo.read("App/Root.swift").contains("Tools"))
  }

  @Test func whatTheBaselineAcceptsStaysAccepted() throws {
    let repo = try ScratchFolder.monolith([
      "App/Parts/CardFeature/Card.swift": "struct Card {}\n",
      "App/Parts/PayFeature/Pay.swift": "struct Pay { let card: Card }\n",
    ])
    try repo.lintel("baseline").checked()
    try repo.lintel("extract", "CardFeature").checked()
    try repo.lintel("check", "--strict").checked()
    try repo.write("App/Parts/PayFeature/More.swift", "import CardFeature\nvar card: Card?\n")
    #expect(repo.lintel("check").status == 1)
  }

  @Test func lineEndingsAndAByteOrderMarkAreKept() throws {
    let files = Self.amount.mapValues { "\u{FEFF}" + $0.replacing("\n", with: "\r\n").replacing("  ", with: "\t") }
    let repo = try ScratchFolder.monolith(files)
    try repo.lintel("extract", "Money").checked()
    let expected = "public struct Amount: Sendable {\r\n\tlet cents: Int\r\n\r\n\tpublic init(cents: Int) {\r\n\t\tself"
    #expect(try repo.bytes("Modules/Money/Amount.swift").starts(with: ("\u{FEFF}" + expected).utf8))
    #expect(try repo.bytes("App/Till.swift").starts(with: "\u{FEFF}import Money\r\n".utf8))
  }
}
