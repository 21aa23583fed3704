import LintelTestKit
import TestSupport
import Testing

struct ExtractionRefusalTests {
  /// The file that is to move, the other files, and a part of the only error.
  struct Sample: CustomTestStringConvertible {
    let moved: String
    var others: [String: String] = [:]
    let cause: String

    var testDescription: String { cause }
  }

  private static let path: String = "App/Parts/Money/Money.swift"
  private static let view: String = "import UIKit\nclass Dial: UIView {}"
  private static let samples: [Sample] = [
    Sample(
      moved: "var till: Till?", others: ["App/Till.swift": "struct Till {}"], cause: "uses Till, which would stay"),
    Sample(moved: "@main struct Start { static func main() {} }", cause: "this file starts App"),
    Sample(moved: "@_exported import Foundation", cause: "re-exports Foundation"),
    Sample(moved: "let bundle = Bundle.module", cause: "reads the bundle of its own module"),
    Sample(moved: "class Key {}\nlet bundle = Bundle(for: Key.self)", cause: "reads the bundle of its own module"),
    Sample(
      moved: "let url = Bundle.main.url(forResource: \"rates\", withExtension: \"json\")",
      others: ["App/Parts/Money/rates.json": "{}"],
      cause: "reads App/Parts/Money/rates.json"),
    Sample(
      moved: "import SwiftUI\nlet logo = Image(.brandLogo)",
      others: ["App/Assets.xcassets/brand-logo.imageset/Contents.json": "{}"],
      cause: "uses .brandLogo, which Xcode generates"),
    Sample(
      moved: view,
      others: ["App/Main.storyboard": "<view customClass=\"Dial\" customModule=\"App\"/>"],
      cause: "Main.storyboard:1:20: error: this names Dial"),
    Sample(
      moved: view,
      others: ["App/Dial.xib": "<view customClass=\"Dial\" customModule=\"App\" customModuleProvider=\"target\"/>"],
      cause: "Dial.xib:1:20: error: this names Dial"),
    Sample(
      moved: "import CoreData\nclass Row: NSManagedObject {}",
      others: [
        "App/Shop.xcdatamodeld/Shop.xcdatamodel/contents": "<entity name=\"Row\" representedClassName=\".Row\"/>"
      ],
      cause: "this names Row as a class of App"),
    Sample(
      moved: view,
      others: ["App/Info.plist": "<plist><string>$(PRODUCT_MODULE_NAME).Dial</string></plist>"],
      cause: "this names Dial as a class of App"),
    Sample(
      moved: "class Note: NSObject, NSCoding { func encode(with coder: NSCoder) {} }",
      cause: "archives hold Note as App.Note"),
    Sample(
      moved: view, others: ["App/Find.swift": "let found = NSClassFromString(\"App.Dial\")"], cause: "looks Dial up"),
    Sample(moved: "import AppIntents\nstruct Pay: AppIntent {}", cause: "among the App Intents"),
    Sample(
      moved: view,
      others: ["App/Old.m": "#import \"App-Swift.h\"\nvoid show(void) { [Dial new]; }"],
      cause: "Objective-C uses Dial"),
    Sample(
      moved: "let printer = OldPrinter()",
      others: [
        "App/App-Bridging-Header.h": "#import \"Old.h\"", "App/Old.h": "@interface OldPrinter : NSObject\n@end",
      ],
      cause: "uses OldPrinter through the bridging header"),
    Sample(
      moved: "struct Stamp { var time = now() }",
      others: ["App/Use.swift": "let stamp = Stamp(time: 1)"],
      cause: "Stamp.time has no written type"),
    Sample(
      moved: "extension String { var masked: String { self } }",
      others: [
        "Modules/Kit/Mask.swift": "extension String { public var masked: String { self } }",
        "App/Use.swift": "let shown = \"1\".masked",
      ],
      cause: "String.masked hides the one in Modules/Kit/Mask.swift"),
    Sample(
      moved: "struct Money {}", others: ["App/Use.swift": "var cash: App.Money?"], cause: "a type has that name too"),
    Sample(moved: "", others: ["App/Use.swift": "import Money"], cause: "taken by the outside module"),
  ]

  @Test(arguments: samples)
  func namesWhatIsInTheWay(_ sample: Sample) throws {
    let repo = try ScratchFolder.monolith(sample.others.merging([Self.path: sample.moved]) { $1 })
    let run = try repo.refusal(ofExtracting: ["Money"])
    #expect(run.errors.contains(sample.cause) && run.errorPlaces.count == 1, "\(run.errors)")
  }

  @Test(arguments: [
    ("@objc(Dial) class Dial: UIView {}", "App/Main.storyboard", "<view customClass=\"Dial\"/>"),
    (view, "App/Main.storyboard", "<view customClass=\"Knob\" customModule=\"App\"/>"),
    ("let url = Bundle.main.url(forResource: \"rates\", withExtension: nil)", "App/rates", "{}"),
    ("struct Dial {}", "App/Old.m", "#import \"App-Swift.h\"\nvoid show(void) { [Dial new]; }"),
    ("extension Int { func cut(to n: Int) {} }", "Modules/Kit/Cut.swift", "extension Int { public func cut() {} }"),
  ])
  func whatStillWorksIsNoObstacle(moved: String, path: String, text: String) throws {
    let repo = try ScratchFolder.monolith([Self.path: moved, path: text, "App/Use.swift": "func f() { 1.cut(to: 1) }"])
    try repo.lintel("extract", "Money").checked()
    #expect(repo.has("Modules/Money/Money.swift"))
  }

  @Test func listsEveryObstacleAtOnce() throws {
    let repo = try ScratchFolder.monolith([
      Self.path:
        "class Dial: UIView {}\nvar till: Till?\nlet bundle = Bundle.module\nstruct Stamp { var time = now() }",
      "App/Till.swift": "struct Till { let stamp = Stamp(time: 1) }",
      "App/Main.storyboard": "<view customClass=\"Dial\" customModule=\"App\"/>",
    ])
    let places = try repo.refusal(ofExtracting: ["Money"]).errorPlaces
    #expect(places == ["App/Main.storyboard:1"] + (2...4).map { "\(Self.path):\($0)" })
  }

  @Test(arguments: [
    ("Scripts", "no Swift file that an app or a library compiles"),
    ("AppTests", "no Swift file that an app or a library compiles"),
    ("App/Gone.swift", "there is no App/Gone.swift"),
    ("Mony", "'Money'"),
    ("Kit", "a module of its own already"),
    ("Money Modules/Kit/Tool.swift --to Both", "more than one target"),
    ("Money App/Root.swift", "needs a name"),
    ("Modules/Kit/Tool.swift --to Tools", "leave Kit with no Swift file"),
    ("Money --to kit", "taken by Kit"),
    ("Money --to Foundation", "one of Apple's"),
    ("Money --to Cash+Box", "cannot be part of"),
    ("Money --to Spare", "Modules/Spare already exists"),
    ("Money --kind tool", "may not depend on a module of kind tool"),
    ("Money --kind toll", "'tool'"),
    ("Money --format json", "is for the ranking"),
    ("--with-needs", "needs something to extract"),
  ])
  func badInputIsAnErrorThatChangesNothing(arguments: String, cause: String) throws {
    let files = [Self.path: "struct Amount {}", "Scripts/Run.swift": "", "Modules/Spare/notes.txt": ""]
    let run = try ScratchFolder.monolith(files).refusal(ofExtracting: arguments.split(separator: " ").map(String.init))
    #expect(run.errors.contains(cause), "\(run.errors)")
  }

  @Test func aPackageCannotDependOnAFrameworkOfAProject() throws {
    let repo = try ScratchFolder()
    try Program.run(["cp", "-R", Project.root + "/Tests/Fixtures/editing/.", repo.path]).checked()
    try repo.write("App/Money/Amount.swift", "import Kit\nstruct Amount { let tool: Tool }")
    let run = try repo.refusal(ofExtracting: ["App/Money"])
    #expect(run.errorPlaces.count == 1 && run.errors.contains("Money needs Kit, which is in no Swift package"))
    #expect(run.errors.hasPrefix("Shop.xcodeproj/project.pbxproj:"))
  }

  @Test(arguments: [path, "App/Use.swift", "modules.yaml"])
  func aReadOnlyFileIsNotChanged(locked: String) throws {
    let repo = try ScratchFolder.monolith([Self.path: "struct Amount {}", "App/Use.swift": "var price: Amount?"])
    try Program.run(["chmod", "444", repo[locked]]).checked()
    #expect(try repo.refusal(ofExtracting: ["Money"]).errors.hasPrefix("\(locked):1:1: error: this file is read-only"))
  }
}
