import LintelSupport
import Testing

struct TextTests {
  private static let globs: [(pattern: String, path: String, matches: Bool)] = [
    ("Vendor", "Vendor", true),
    ("Vendor", "App/Vendor", false),
    ("**/Fixtures", "Fixtures", true),
    ("**/Fixtures", "a/b/Fixtures", true),
    ("Features/*", "Features/a/b", false),
    ("a/**/z", "a/z", true),
    ("*.x[a-c]?", "é.xbé", true),
    ("[!a]*", "abc", false),
    ("\\*", "a", false),
    ("a[", "a[", true),
    ("*a*a*a*a*a*a*a*a*a*a*b", String(repeating: "a", count: 200), false),
  ]

  @Test(arguments: globs)
  func aGlobMatchesAsGitsDo(pattern: String, path: String, matches: Bool) {
    #expect(Glob(pattern).matches(path) == matches)
    #expect(Glob(Glob.escape(pattern)).matches(pattern))
  }

  private static let paths: [(path: String, expected: String?)] = [
    ("./A/", "A"),
    ("A//B/../C", "A/C"),
    (".", ""),
    (".hidden/A", ".hidden/A"),
    ("A/../..", nil),
  ]

  @Test(arguments: paths)
  func aPathIsNormalized(path: String, expected: String?) {
    #expect(Path.normalized(path) == expected)
  }

  @Test func aPathIsInsideWholeNamesOnly() {
    #expect(Path.relative("Cards/UI/A.swift", to: "Cards") == "UI/A.swift")
    #expect(Path.relative("CardsUI/A.swift", to: "Cards") == nil)
  }

  @Test func anIdentifierIsSplitIntoWords() {
    #expect("openingAPRFee_2x".words == ["opening", "APR", "Fee", "2", "x"])
  }

  private static let days: [(text: String, expected: String?)] = [
    ("2028-02-29", "2028-02-29"),
    ("2027-6-3", "2027-06-03"),
    ("2100-02-29", nil),
    ("30-06-2027", nil),
    ("2027-06", nil),
    ("2000-02-29", "2000-02-29"),
    ("2027-02-29", nil),
    ("2027-04-31", nil),
    ("2027-13-01", nil),
    ("2027-00-10", nil),
    ("2027-01-00", nil),
    ("2027-01-x", nil),
    ("9999-12-31", "9999-12-31"),
    ("2027-01-\(Int.max)", nil),
    ("2027-\(Int.max)-01", nil),
  ]

  @Test(arguments: days)
  func aDayMustExist(text: String, expected: String?) {
    #expect(Day(text)?.description == expected)
  }

  @Test func reservedCharactersArePercentEncoded() {
    #expect("a-1/B+ä:\n".percentEncoded(keeping: "/") == "a-1/B%2B%C3%A4%3A%0A")
  }

  @Test(arguments: [
    [0xFF, 0xFE, 0x3D, 0xD8, 0x00, 0xDE, 0x0D, 0x00, 0x0A, 0x00] as [UInt8],
    [0xFE, 0xFF, 0xD8, 0x3D, 0xDE, 0x00, 0x00, 0x0D, 0x00, 0x0A],
  ])
  func utf16IsReadAndWrittenBack(bytes: [UInt8]) throws {
    let file = try TextFile(bytes: bytes, of: "a")
    #expect(file.text == "😀\n")
    #expect(file.bytes == bytes)
    #expect(try TextFile(bytes: bytes + [0x0A], of: "a").text == file.text)
    #expect(try TextFile(bytes: Array(bytes[..<2]), of: "a").text.isEmpty)
  }

  @Test func damagedUTF16IsNotEditedButItsASCIIIsRead() {
    let loneSurrogate: [UInt8] = [0xFF, 0xFE, 0x61, 0x00, 0x00, 0xDC, 0x62, 0x00]
    #expect(throws: Failure.self) { try TextFile(bytes: loneSurrogate, of: "a") }
    let utf8 = TextFile.Encoding(of: loneSurrogate).utf8(from: loneSurrogate)
    #expect(utf8 == [0x61, 0xDC, 0x62])
  }

  @Test func controlCharactersAreSpelledOut() {
    #expect("a\u{1B}[2J\nü".printable == "a\\u{1B}[2J\\u{A}ü")
    #expect(JSON("\"\\\u{1}\n").inline == #""\"\\\u0001\n""#)
  }
}
