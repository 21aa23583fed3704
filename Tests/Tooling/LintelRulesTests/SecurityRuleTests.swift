import LintelTestKit
import TestSupport
import Testing

/// The files that the examples of these rules do not show.
struct SecurityRuleTests {
  private static let key: String = "NSAllowsArbitraryLoads"
  private static let allowing: String = "<plist><dict><key>\(key)</key><true/></dict></plist>"

  private func repository(
    _ files: [String: String],
    more: String = ""
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      kinds:
        app: {rules: [arbitrary-loads, ui-web-view, conflicting-versions]}
        demo: {}
      modules:
        App: {kind: app, path: App, tests: AppTests}
        Demo: {kind: demo, path: Demo}
      \(more)
      """
    let folder = try ScratchFolder(files: files)
    try folder.write("modules.yaml", manifest)
    for path in ["App/A.swift", "AppTests/A.swift", "Demo/A.swift"] {
      try folder.write(path, "")
    }
    return folder
  }

  private func places(
    _ files: [String: String],
    more: String = ""
  ) throws -> [String] {
    try repository(files, more: more).findings().map(\.place)
  }

  private func resolved(_ version: String) -> String {
    #"{"pins": [{"identity": "plots", "location": "https://example.com/a/Plots.git", "state": {"version": "\#(version)"}}]}"#
  }

  private static let settings: [(name: String, text: String, line: Int?)] = [
    (
      "Info.plist", "\u{FEFF}<?xml version=\"1.0\"?>\r\n<key> \(key)InWebContent </key>\r\n<!-- why -->\r\n<true />",
      2
    ),
    ("App-Debug.plist", "<dict>\r<key>\(key)ForMedia</key><string>YES</string></dict>", 2),
    ("Info.plist", "<key>\(key)</key><string>$(ALLOW_HTTP)</string>", 1),
    ("Info.plist", "<key>\(key)</key><integer>1</integer>", 1),
    (
      "Info.plist",
      """
      { Link = "https://a";
      NSAppTransportSecurity = { \(key) = YES; }; }
      """,
      2
    ),
    ("Info.plist", "bplist00_\(key)", 1),
    (
      "project.yml",
      """
      targets:
        App:
          info: {properties: {NSAppTransportSecurity: {\(key): true}}}
      """,
      3
    ),
    ("Project.swift", "import ProjectDescription\nlet list = [\"\(key)\": .boolean(true)]", 2),
    ("Info.plist", "<plist><!-- <key>\(key)</key><true/> --></plist>", nil),
    ("Info.plist", "<key>\(key)</key><string>NO</string><key>Other</key><true/>", nil),
    ("Info.plist", "<key>Note</key><string>\(key)</string><true/>", nil),
    ("project.yml", "# \(key): true\n\(key): NO", nil),
    (
      "Project.swift",
      """
      import ProjectDescription
      // "\(key)": true
      let list = ["\(key)": false]
      """,
      nil
    ),
  ]

  @Test(arguments: settings)
  func arbitraryLoadsAreFoundHoweverTheyAreWritten(
    name: String,
    text: String,
    line: Int?
  ) throws {
    let expected = line.map { ["\(name):\($0) arbitrary-loads"] } ?? []
    #expect(try places([name: text]) == expected)
  }

  @Test func aPropertyListInUTF16IsRead() throws {
    let folder = try repository([:])
    let utf16: [UInt8] = [0xFF, 0xFE] + Self.allowing.utf8.flatMap { [$0, 0] }
    try folder.write("App/Info.plist", bytes: utf16)
    let found = try folder.findings().map(\.place)
    #expect(found == ["App/Info.plist:1 arbitrary-loads"])
  }

  @Test func aPropertyListThatIsCutShortDoesNotPass() throws {
    let cutShort = "<plist>\n<!-- <key>\(Self.key)</key>"
    let run = try repository(["App/Info.plist": cutShort]).lintel("check")
    #expect(run.status == 2)
    #expect(run.errors.hasPrefix("App/Info.plist:2:1"))
  }

  @Test func onlyTestsAndModulesWithoutTheRuleMayAllowThem() throws {
    let paths = [
      "App/Info.plist",
      "AppTests/Info.plist",
      "Demo/Info.plist",
      "Support/Info.plist",
      "Old/Info.plist",
    ]
    let files = Dictionary(uniqueKeysWithValues: paths.map { ($0, Self.allowing) })
    let exception = "exceptions: [{rule: arbitrary-loads, file: Old, reason: It goes soon, until: 2030-01-01}]"
    #expect(
      try places(files, more: exception) == [
        "App/Info.plist:1 arbitrary-loads",
        "Support/Info.plist:1 arbitrary-loads",
      ])
  }

  @Test func aWebViewIsFoundInObjectiveCAndInInterfaceFiles() throws {
    let found = try places([
      "App/A.m": """
      // UIWebView
      id a = @"UIWebView"; MyUIWebView *b;
      /* UIWebView */ [UIWebView new];
      """,
      "App/Main.storyboard": """
      <document>
      <wkWebView id="a"/>
      <!-- <webView/> -->
      <webView id="b"/></document>
      """,
      "App/Mac.xib": "<document targetRuntime=\"MacOSX.Cocoa\"><webView id=\"a\"/></document>",
      "Demo/A.m": "UIWebView *page;",
      "AppTests/A.m": "UIWebView *page;",
    ])
    #expect(found == ["App/A.m:3 ui-web-view", "App/Main.storyboard:4 ui-web-view"])
  }

  @Test func eachPinThatIsBehindIsFoundWhateverItsPackageManager() throws {
    let found = try repository([
      "App.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved": resolved("1.10.0"),
      "Cartfile.resolved": #"github "a/Plots" "v1.10""#,
      "Demo/Podfile.lock": """
      PODS:
        - Plots/Core (1.9.0)
        - Plots/Maps (1.9.0)
        - Other (1.0)
      """,
      "Kit/Package.resolved": #"""
      {"object": {"pins": [{"package": "PlotKit", "repositoryURL": "git@example.com:a/plots.git",
        "state": {"version": null, "revision": "4f2a9c1"}}]}}
      """#,
    ]).findings()
    let expected = [
      "Demo/Podfile.lock:2 conflicting-versions",
      "Kit/Package.resolved:1 conflicting-versions",
    ]
    #expect(found.map(\.place) == expected)
    let message = "Plots is at 1.9.0 here, and at v1.10 in Cartfile.resolved"
    #expect(found.first?.message == message)
  }

  @Test func aLockFileThatIsIgnoredOrExcludedDoesNotCount() throws {
    let files = [
      "Package.resolved": resolved("2.0.0"),
      "Kit/Package.resolved": resolved("1.0.0"),
      "Old/Package.resolved": resolved("1.0.0"),
      ".gitignore": "Kit/Package.resolved",
    ]
    #expect(try places(files) == ["Old/Package.resolved:1 conflicting-versions"])
    #expect(try places(files, more: "exclude: [Old]") == [])
  }

  @Test func theRulesAreOffUntilAKindListsThem() throws {
    let folder = try ScratchFolder(files: [
      "modules.yaml": """
      version: 1
      kinds: {app: {}}
      modules: {App: {kind: app, path: App}}
      """,
      "App/A.swift": "let page = DispatchQueue.main.sync { UIWebView() }",
      "Info.plist": Self.allowing,
      "Main.xib": "<webView/>",
      "Package.resolved": resolved("2.0.0"),
      "Kit/Package.resolved": resolved("1.0.0"),
    ])
    #expect(try folder.findings().isEmpty)
  }

  @Test func aCustomRuleShadowsTheOptInRuleOfItsID() throws {
    let own = "custom_rules: {ui-web-view: {banned: [WKWebView], message: we show no web content}}"
    let files = ["App/B.swift": "let old = UIWebView()\nlet new = WKWebView()"]
    #expect(try places(files, more: own) == ["App/B.swift:2 ui-web-view"])
  }
}
