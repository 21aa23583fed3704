import Foundation
import LintelFiles
import LintelSources
import LintelSupport
import LintelSyntax
import Primitives
import TestSupport
import Testing

struct ForeignNamesTests {
  struct Sample: Sendable, CustomTestStringConvertible {
    let path: String
    let text: String
    /// Each name, with how it is first used.
    let uses: [String: String]
    var unnamed: [String] = []

    var testDescription: String { path }
  }

  private static let samples: [Sample] = [
    Sample(
      path: "App/Base.lproj/Main.storyboard",
      text: """
        <?xml version="1.0"?><document><!-- <view customClass="Old"/> -->
        <viewController title="a > b" customClass="Pay" customModule="Stale" customModuleProvider="target">
        <view customModule="Kit" customClass='Card'/><view customClass="Legacy"/><label text="Words"/>
        <outlet property="total"/><action selector="tapWithSender:"/><segue destinationCreationSelector="make:"/>
        <userDefinedRuntimeAttribute keyPath="style.radius"/><string key="NSValueTransformerName">Upper</string>
        """,
      uses: [
        "Pay": "className own", "Card": "className Kit", "Legacy": "className", "total": "member", "tap": "stem",
        "make": "member", "style": "member", "radius": "member", "Upper": "className",
      ],
      unnamed: ["Old", "Stale", "Words"]),
    Sample(
      path: "App/Info.plist",
      text: """
        <plist><dict><key>UISceneDelegateClassName</key>
        <string>$(PRODUCT_MODULE_NAME).Scene</string><key>NSPrincipalClass</key><string>Kit.Start</string>
        <key>Other</key><string>${PRODUCT_NAME:c99extidentifier}.Watch</string>
        <key>Types</key><array><string><![CDATA[PayIntent]]></string><string>$(BUNDLE_ID).Task</string></array>
        <key>Why</key><string>Camera scans cards</string></dict></plist>
        """,
      uses: [
        "Scene": "className own", "Start": "className Kit", "Watch": "className own", "PayIntent": "string",
        "Task": "string",
      ],
      unnamed: ["Camera", "Types", "Kit"]),
    Sample(
      path: "App/Old.plist", text: "{ NSPrincipalClass = Start; Items = (Card); }",
      uses: ["Start": "className", "Card": "string"]),
    Sample(
      path: "App.xcodeproj/project.pbxproj",
      text: """
        A1 /* CardClass.swift */ = {path = CardClass.swift; };
        "INFOPLIST_KEY_NSPrincipalClass[sdk=macosx*]" = Start;
        INFOPLIST_KEY_WKExtensionDelegateClassName = "$(PRODUCT_MODULE_NAME).Watch";
        INFOPLIST_KEY_NSCameraUsageDescription = "Camera scans"; DELEGATE = "$(PRODUCT_MODULE_NAME).Scene";
        """,
      uses: ["Start": "className", "Watch": "className own", "Scene": "className own"],
      unnamed: ["CardClass", "Camera"]),
    Sample(
      path: "project.yml", text: "name: Bank\ninfo:\n  NSExtensionPrincipalClass: Share\n",
      uses: ["Share": "className"], unnamed: ["Bank"]),
    Sample(
      path: "Tuist/ProjectDescriptionHelpers/Plist.swift", text: #"["UISceneClassName": .string("Scene")]"#,
      uses: ["Scene": "className"]),
    Sample(path: "Base.xcconfig", text: "DELEGATE = Scene\n", uses: ["Scene": "string"]),
    Sample(
      path: "App/Store.xcdatamodeld/One.xcdatamodel/contents",
      text: """
        <model><entity name="Row" representedClassName=".Stored"><attribute name="tint" valueTransformerName="Tint"/>
        </entity><entity representedClassName="Kit.Card"/><entity representedClassName="Plain"/></model>
        """,
      uses: [
        "Stored": "className own", "Card": "className Kit", "Plain": "className", "Tint": "className",
        "tint": "member", "Row": "string",
      ]),
    Sample(
      path: "App/Up.xcmappingmodel/xcmapping.xml",
      text: #"<object><attribute name="migrationpolicyclassname" type="string">Kit.Policy</attribute></object>"#,
      uses: ["Policy": "className Kit"]),
    Sample(
      path: "App/Pay.intentdefinition", text: "<plist><key>INIntentClassName</key><string>PayIntent</string></plist>",
      uses: ["PayIntent": "className"]),
    Sample(
      path: "App/App.sdef", text: #"<command name="pay"><cocoa class="Kit.Pay" key="sum" method="handle:"/></command>"#,
      uses: ["Pay": "className Kit", "sum": "member", "handle": "member"], unnamed: ["pay"]),
    Sample(
      path: "App/Old.mm",
      text: #"""
        #import <Hidden/Hidden.h>
        // Line
        /* Block */ int n = 1'000; [Bridge payWithCard:ToneLoud]; [a setTitle:'"']; Après();
        auto s = R"x(" /* )x"; NSClassFromString(@"Kit.Card"); f("\n_TtC3Kit5Vault // "); Last
        """#,
      uses: [
        "Bridge": "code", "pay": "stem", "Tone": "stem", "title": "stem", "Après": "code", "Card": "string Kit",
        "Vault": "className Kit", "Last": "code",
      ],
      unnamed: ["Hidden", "Line", "Block"]),
  ]

  /// Written by Python's plistlib. It has a principal class, a list of strings, and an archive as data.
  private static let binaryList: String = """
    YnBsaXN0MDDTAQIDBAgJVUl0ZW1zXxAQTlNQcmluY2lwYWxDbGFzc1ROb2RlowUGB2QAQwBhAGYA6Vl0d28gd29yZHMQB18QHCQo
    UFJPRFVDVF9NT0RVTEVfTkFNRSkuU3RhcnRPEENicGxpc3QwMNEBAlokY2xhc3NuYW1lWUdhbWUuSGVybwgLFgAAAAAAAAEBAAAA
    AAAAAAMAAAAAAAAAAAAAAAAAAAAgCA8VKC0xOkRGZQAAAAAAAAEBAAAAAAAAAAoAAAAAAAAAAAAAAAAAAACr
    """

  private func binaryBytes() throws -> [UInt8] {
    Array(try #require(Data(base64Encoded: Self.binaryList, options: .ignoreUnknownCharacters)))
  }

  private func names(in folder: ScratchFolder) throws -> ForeignNames {
    try ForeignNames(in: FileIndex(root: folder.path))
  }

  private func describe(_ use: ForeignNames.Use) -> String {
    switch use.mention.qualifier {
    case .unqualified: "\(use.mention.role)"
    case .ownModule: "\(use.mention.role) own"
    case .module(let name): "\(use.mention.role) \(name == "Kit" ? "Kit" : "other")"
    }
  }

  @Test(arguments: samples)
  func eachFormatGivesItsNames(sample: Sample) throws {
    let names = try names(in: ScratchFolder(files: [sample.path: sample.text]))
    for (name, expected) in sample.uses {
      #expect(names.uses(of: Name(name)).first.map(describe) == expected, "\(name)")
    }
    for name in sample.unnamed { #expect(!names.contains(Name(name)), "\(name)") }
  }

  @Test func aBinaryPropertyListGivesItsNames() throws {
    let folder = try ScratchFolder()
    try folder.write("Level.sks", bytes: binaryBytes())
    let names = try names(in: folder)
    #expect(names.uses(of: "Start").map(describe) == ["className own"])
    #expect(names.uses(of: "Hero").map(describe).contains("className other"))
    #expect(!names.contains("words"))
    let use = try #require(names.uses(of: "Café").first)
    #expect(try use.file.locate(use.mention) == ("Café", Location("Level.sks")))
  }

  @Test func usesAreLocatedInTheOrderOfTheirFiles() throws {
    let folder = try ScratchFolder(files: [
      "B.m": "#import <Kit/Kit-Swift.h>\n# include \"App-Swift.h\"\n  [a payWithCard:1]; [a payNow];",
      "A.c": "pay();",
      "C.swift": "pay()",
    ])
    try folder.link("Gone.h", to: "nowhere")
    let names = try names(in: folder)
    let places = try names.uses(of: "pay").map { try $0.file.locate($0.mention) }
    #expect(places.map { "\($0.location) \($0.word)" } == ["A.c:1:1 pay", "B.m:3:6 payWithCard"])
    #expect(names.files.map(\.swiftHeaders) == [[], ["Kit", "App"]])
    #expect(names.names.contains("payNow"))
  }

  @Test func aDamagedFileGivesOnlyRangesInsideIt() throws {
    let corpus = try Self.samples.map { Array($0.text.utf8) } + Array(repeating: binaryBytes(), count: 6)
    let formats: [ForeignFormat] = [.cFamily, .interface, .model, .propertyList, .project, .configuration]
    var chance = SeededGenerator(seed: 1)
    for _ in 0..<1500 {
      var bytes = chance.pick(corpus)
      for _ in 0..<3 {
        let splinter = chance.pick(Array("\"'<>\\$(.\0".utf8) + [0xFF, 0x5F, 0xDF])
        bytes[chance.number(below: bytes.count)] = splinter
      }
      if chance.number(below: 2) == 0 { bytes.removeLast(chance.number(below: bytes.count)) }
      let stored = SourceText(bytes: bytes)
      let text = stored.decodingBinaryPropertyList ?? stored
      let mentions = text.foreignNames(as: chance.pick(formats)).mentions
      #expect(mentions.allSatisfy { !$0.range.isEmpty && $0.range.upperBound <= text.count })
    }
  }

  @Test func aFolderListsWhatGoesIntoABundle() throws {
    let paths = [
      "A.swift", "A.m", ".DS_Store", "README.md", "Info.plist", "Art.xcassets/a.imageset/a.png", "Cell.xib",
      "Data/rates.json", "Store.xcdatamodeld/One.xcdatamodel/contents", "en.lproj/Localizable.strings",
    ]
    let folder = try ScratchFolder(files: Dictionary(uniqueKeysWithValues: paths.map { ("Pay/" + $0, "") }))
    let resources = try BundledResource.all(under: "Pay", in: FileIndex(root: folder.path))
    let expected = ["Art assetCatalog", "Cell interface", "rates other", "Store model", "Localizable strings"]
    #expect(resources.map { "\($0.name) \($0.kind)" } == expected)
  }
}
