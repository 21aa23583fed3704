import LintelTestKit
import TestSupport
import Testing

struct TokenTests {
  private static let generatedPath: String = "Design/Tokens.generated.swift"
  private static let base: String = """
    {
      "palette": {"ink": {"$value": "#111111"}, "paper": {"$value": "#ffffff"}},
      "theme": {
        "light": {"text": {"$value": "{palette.ink}"}, "page": {"$value": "{palette.paper}"}},
        "dark": {"text": {"$value": "{palette.paper}"}, "page": {"$value": "{palette.ink}"}}
      },
      "spacing": {"small": {"$value": "8px"}, "default": {"$value": "8px"}},
      "shadow": {"$type": "shadow", "card": {"$value": [{"blur": "2px"}]}}
    }
    """

  /// A repository with the base file, and after it these files.
  private func repository(
    _ files: KeyValuePairs<String, String> = [:],
    against: String = "page"
  ) throws -> ScratchFolder {
    let manifest = """
      version: 1
      generate:
        tokens:
          module: Design
          files: [\((["base.json"] + files.map(\.key)).joined(separator: ", "))]
          themes: [light, dark]
          colors: [text, page]
          sizes: {spacing: [small, default]}
          contrast: [{colors: "t*", against: \(against), ratio: 4.5}]
      kinds: {design: {}}
      modules: {Design: {kind: design, path: Design}}
      """
    let repo = try ScratchFolder(files: [
      "modules.yaml": manifest,
      "base.json": Self.base,
      "Design/A.swift": "",
    ])
    for (name, text) in files { try repo.write(name, text) }
    return repo
  }

  private func generated(
    with files: KeyValuePairs<String, String>
  ) throws -> String {
    let repo = try repository(files)
    try repo.lintel("sync").checked()
    return try repo.read(Self.generatedPath)
  }

  private func refusal(of repo: ScratchFolder) throws -> String {
    let before = try repo.snapshot()
    let run = repo.lintel("sync")
    #expect(run.status == 2)
    #expect(repo.lintel("check").status == 2)
    #expect(try repo.snapshot() == before)
    return run.errors
  }

  @Test func theCompilerBuildsTheTokensWithTheirValues() throws {
    let awkward = ##"""
      {"500 \"x\"": {"$value": "#222222"}, "self": {"$value": "#ffffff"},
       "Themes": {"Dark": {"Page": {"$value": "{500 \"x\"}"}, "Text": {"$value": "{self}"}}}}
      """##
    let repo = try repository(["ours.json": awkward])
    try repo.lintel("sync").checked()
    try repo.write(
      "main.swift",
      """
      for theme in Theme.allCases {
        print(theme.rawValue, ThemeColor.allCases.map { String(theme.shade(of: $0).rawValue, radix: 16) })
      }
      print(Spacing.allCases.map(\\.rawValue), Spacing(rawValue: 9) == nil, Palette.allCases.count)
      """)
    let sources = [repo[Self.generatedPath], repo["main.swift"]]
    let compiler = ["swiftc", "-swift-version", "6", "-warnings-as-errors"]
    try Program.run(compiler + ["-o", repo["run"]] + sources).checked()
    let lines = try Program.run([repo["run"]]).checked().lines
    #expect(lines == [#"light ["111111", "ffffff"]"#, #"dark ["ffffff", "222222"]"#, "[8, 8] true 4"])
  }

  private static let spellingsOfAColour: [String] = [
    ##"{"$value": "#003366"}"##,
    ##"{"$value": " #036 "}"##,
    ##"{"$value": "#003366FF"}"##,
    #"{"$value": "rgba(0, 51, 102, 1)"}"#,
    #"{"$value": "rgb(0 51 102)"}"#,
    ##"{"value": "#003366", "type": "color"}"##,
    #"{"$value": {"colorSpace": "srgb", "components": ["none", 0.2, 0.4]}}"#,
    ##"{"$value": {"colorSpace": "srgb", "components": [0, 0.2, 0.404], "alpha": 1, "hex": "#003366"}}"##,
    ##"{"$value": {"colorSpace": "oklch", "components": [0.32, 0.1, 254], "hex": "#003366"}}"##,
    #"{"$value": {"colorSpace": "hsl", "components": [210, 100, 20]}}"#,
    #"{"$value": {"colorSpace": "hwb", "components": [210, "none", 60], "alpha": 1}}"#,
    #"{"$value": {"colorSpace": "oklch", "components": [0.32334, 0.10254, 253.89]}}"#,
    #"{"$value": {"colorSpace": "display-p3", "components": [0.06909, 0.19644, 0.38616]}}"#,
  ]

  @Test(arguments: spellingsOfAColour)
  func aColourReadsTheSameHoweverAToolWritesIt(token: String) throws {
    let file = "\u{FEFF}{\"palette\":\r\n{\"ink\": \(token)}}"
    let text = try generated(with: ["ours.json": file])
    #expect(text.contains("case .ink: 0x003366\n"))
  }

  /// The numbers of the other spaces are those that the ColorAide library gives for #003366.
  private static let cssColors: [String] = [
    "rgb(0% 20% 40% / 100%)", "rgb(none 51 102)", "rgba(#036, 1)",
    "hsl(210, 100%, 20%)", "HSLA(210deg, 100%, 20%, 1)", "hsl(-150 100 20)",
    "hsl(0.58333turn 100% 20%)", "hsl(233.33grad 100% 20%)", "hsl(3.6652rad 100% 20%)",
    "hwb(210 0% 60%)", "lab(20.746% 1.8876 -34.988)", "lch(20.746 35.039 273.09)",
    "oklab(0.32334 -0.02846 -0.09851)", "oklch(32.334% 25.635% 253.89)",
    "color(srgb 0 20% 0.4)", "color(srgb-linear 0 0.0331 0.13287)",
    "color(display-p3 0.06909 0.19644 0.38616 / 1)", "color(a98-rgb 0.11995 0.21232 0.39374)",
    "color(prophoto-rgb 0.1415 0.14943 0.30633)", "color(rec2020 0.18155 0.23816 0.41609)",
    "color(xyz 0.03582 0.03327 0.13024)", "color(xyz-d50 0.03176 0.03179 0.0981)",
  ]

  @Test(arguments: cssColors.map { ($0, "003366") } + [("hsl(210, 50%, 40%)", "336699"), ("Navy", "000080")])
  func aColourMayBeWrittenAsInCSS(color: String, hex: String) throws {
    let file = #"{"palette": {"ink": {"type": "color", "value": "\#(color)"}}}"#
    #expect(try generated(with: ["ours.json": file]).contains("case .ink: 0x\(hex)\n"))
  }

  @Test(arguments: [
    #""hsl({hue}, 100%, 20%)""#,
    ##"{"colorSpace": "hsl", "components": [{"$ref": "#/sky/$value/components/0"}, 100, 20]}"##,
  ])
  func aPartOfAColourMayBeAnAlias(value: String) throws {
    let file = """
      {"hue": {"$value": 210}, "sky": {"$value": {"colorSpace": "hsl", "components": [210, 50, 90]}},
       "palette": {"ink": {"$value": \(value)}}}
      """
    #expect(try generated(with: ["ours.json": file]).contains("case .ink: 0x003366\n"))
  }

  @Test func aColourOutsideSRGBIsClippedWithANote() throws {
    let file = #"{"palette": {"ink": {"$value": "color(display-p3 0 0 1)"}}}"#
    let notes = try repository(["ours.json": file]).lintel("sync").checked().errors
    #expect(notes.contains("palette.ink is outside sRGB, and becomes #0000FF."))
  }

  @Test(arguments: [
    "navvy", "hsl(210, 150%, 40%)", "hsl(210, 0.5, 0.4)", "hsl(nan 0% 0%)", "hsl(210 50%)",
    "rgb(0 51 300)", "oklch(62 0.1 254)", "lab(50 1e308 0)", "color(cmyk 0 0 0)", "hsl(",
  ])
  func whatIsNoColourIsRefused(text: String) throws {
    let file = #"{"palette": {"ink": {"$value": "\#(text)"}}}"#
    #expect(try refusal(of: repository(["ours.json": file])).contains("palette.ink is not a colour"))
  }

  @Test func oneRunReportsEveryMistakeOnce() throws {
    let file = ##"""
      {"light": {"text": {"$value": "#eee"}},
       "dark": {"text": {"$value": "{dark.page}"},
                "page": {"$value": "{dark.text}"}},
       "spacing": {"small": {"$value": "7.5px"},
                   "default": {"$value": "{gone}"}}}
      """##
    let run = try repository(["ours.json": file]).lintel("sync")
    #expect(run.errorPlaces == [1, 3, 4, 5].map { "ours.json:\($0)" })
  }

  private static let spellingsOfALength: [String] = [
    #""12px""#,
    "12",
    #""12""#,
    #""0.75rem""#,
    #"{"value": 0.75, "unit": "rem"}"#,
    #""{scale.3}""#,
  ]

  @Test(arguments: spellingsOfALength)
  func aLengthReadsTheSameHoweverAToolWritesIt(value: String) throws {
    let file = #"{"scale": {"3": {"$value": 12}}, "Spacing": {"Small": {"$value": \#(value)}}}"#
    #expect(try generated(with: ["ours.json": file]).contains("case .small: 12\n"))
  }

  @Test func aThemeCanBeAFileOrASet() throws {
    let tokens = ##"{"Colors": {"Page": {"$root": {"$ref": "#/navy/$value"}}}, "navy": {"$value": "#000044"}}"##
    let sets = #"{"modes/Dark": \#(tokens), "$themes": [], "$metadata": {"tokenSetOrder": ["modes/Dark"]}}"#
    let mode = #"{"$extensions": {"com.figma.modeName": "Dark"}, \#(tokens.dropFirst())"#
    let texts = try [
      generated(with: ["Dark.tokens.json": tokens]),
      generated(with: ["dark/color.json": tokens]),
      generated(with: ["sets.json": sets]),
      generated(with: ["Mode.json": mode]),
    ]
    for text in texts {
      #expect(text.contains("case (.dark, .page): .darkNavy\n"))
      #expect(text.contains("case (.light, .page): .paper\n"))
    }
  }

  @Test func eachThemeGetsItsOwnSetsInTheirOrder() throws {
    let sets = ##"""
      {"late": {"palette": {"ink": {"$value": "#000001"}}}, "early": {"palette": {"ink": {"$value": "#000002"}}},
       "other": {"palette": {"ink": {"$value": "#000003"}}},
       "$themes": [{"name": "Light", "selectedTokenSets": {"early": "source", "late": "enabled", "other": "disabled"}},
                   {"name": "Dark", "selectedTokenSets": {"early": "enabled"}}],
       "$metadata": {"tokenSetOrder": ["early", "late", "other"]}}
      """##
    let text = try generated(with: ["sets.json": sets])
    #expect(text.contains("case (.light, .text): .lightPaletteInk\n"))
    #expect(text.contains(".lightPaletteInk: 0x000001"))
    #expect(text.contains("case (.dark, .page): .darkPaletteInk\n"))
    #expect(text.contains(".darkPaletteInk: 0x000002"))
  }

  private static let overrides: [String] = [
    ##"{"Palette": {"Ink": {"$value": "#003366"}}}"##,
    ##"{"light": {"color": {"text": {"$value": "#003366"}}}}"##,
    ##"{"palette": {"ink": {"$value": "#000", "$extensions": {"mode": {"Light": "#003366"}}}}}"##,
  ]

  @Test(arguments: overrides)
  func anOverrideIsFoundHoweverItIsGrouped(file: String) throws {
    #expect(try generated(with: ["ours.json": file]).contains("0x003366"))
  }

  @Test func aLengthMayStandInTheFirstThemesFile() throws {
    let file = #"{"spacing": {"small": {"$value": 3}}}"#
    #expect(try generated(with: ["Light.json": file]).contains("case .small: 3\n"))
  }

  @Test func tooLittleContrastIsRefusedWithEachPairNamed() throws {
    let tooPale = ##"{"palette": {"ink": {"$value": "#777777"}}}"##
    let errors = try refusal(of: repository(["ours.json": tooPale]))
    #expect(
      errors.hasPrefix(
        """
        ours.json:1:32: error: too little contrast: \
        in the theme light, text (palette.ink, #777777) on page (palette.paper, #FFFFFF) is 4.47 to 1 and needs 4.5; \
        in the theme dark, text (palette.paper, #FFFFFF) on page (palette.ink, #777777) is 4.47 to 1 and needs 4.5
        """))
    let darkEnough = ##"{"palette": {"ink": {"$value": "#767676"}}}"##
    #expect(try generated(with: ["ours.json": darkEnough]).contains("0x767676"))
  }

  private static let badTokens: [(file: String, cause: String)] = [
    (#"{"palette": {"ink": {"$value": "hsl(0 0% 0% / 50%)"}}}"#, "palette.ink is translucent"),
    (#"{"palette": {"ink": {"$value": "rgba({palette.ink}, 1)"}}}"#, "aliases that hold each other"),
    (##"{"palette": {"ink": {"$value": "#11111180"}}}"##, "palette.ink is translucent"),
    (#"{"palette": {"ink": {"$value": "{palette.inc}"}}}"#, "is an alias of palette.inc, which no token file has"),
    (#"{"palette": {"ink": {"$value": "{theme.light.text}"}}}"#, "is in a loop of aliases"),
    (
      ##"{"palette": {"ink": {"$value": {"colorSpace": "srgb", "components": [0, 0, 0], "hex": "#003366"}}}}"##,
      "are different colours"
    ),
    (##"{"light": {"text": {"$value": "#000"}}, "light-text": {"$value": "#111"}}"##, "both stand for 'text'"),
    (
      ##"{"palette": {"ink": {"$value": "#000", "$extensions": {"studio.tokens": {"modify": {"type": "lighten"}}}}}}"##,
      "has a modifier"
    ),
    (#"{"spacing": {"small": {"$value": "7.5px"}}}"#, "is 7.5 points"),
    (#"{"spacing": {"small": {"$value": "1e999%"}}}"#, "spacing.small is not a length"),
    (##"{"ink": "#111111"}"##, "has no design token"),
    (#"{"palette": "#, "not valid JSON"),
  ]

  @Test(arguments: badTokens)
  func aBadTokenIsRefusedAtItsPlace(file: String, cause: String) throws {
    let errors = try refusal(of: repository(["ours.json": file]))
    #expect(errors.hasPrefix("ours.json:1:"), "\(errors)")
    #expect(errors.contains(cause), "\(errors)")
  }

  @Test func whatIsMissingIsNamed() throws {
    let misspelled = try refusal(of: repository(against: "pgae"))
    #expect(misspelled.contains("Did you mean 'page'?"))
    let repo = try repository()
    try repo.replace("\"dark\"", with: "\"night\"", in: "base.json")
    let withoutTheme = try refusal(of: repo)
    #expect(withoutTheme.contains("no token file has 'text' for the theme dark"))
    try repo.remove("base.json")
    let withoutFile = try refusal(of: repo)
    #expect(withoutFile.contains("the token file 'base.json' does not exist"))
  }

  @Test func anUnusedOverrideAndEqualThemesGetANote() throws {
    let file = ##"{"text": {"$value": "#000"}, "page": {"$value": "#fff"}, "txet": {"$value": "#003366"}}"##
    let notes = try repository(["ours.json": file]).lintel("sync").checked().errors
    #expect(notes.contains("of ours.json, nothing uses txet."))
    #expect(notes.contains("light and dark have the same colours"))
  }

  @Test func aChangedTokenIsStaleUntilSync() throws {
    let repo = try repository()
    try repo.lintel("sync").checked()
    #expect(try repo.findings().isEmpty)
    try repo.replace("#111111", with: "#222222", in: "base.json")
    let findings = try repo.findings().map { [$0.rule, $0.file] }
    #expect(findings == [["stale-generated", Self.generatedPath]])
  }
}
