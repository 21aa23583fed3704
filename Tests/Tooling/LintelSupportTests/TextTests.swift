import LintelSupport
import Testing

struct TextTests {
  @Test(arguments: [
    ("Vendor", "Vendor", true), ("Vendor", "App/Vendor", false), ("**/Fixtures", "Fixtures", true),
    ("**/Fixtures", "a/b/Fixtures", true), ("Features/*", "Features/a/b", false), ("a/**/z", "a/z", true),
    ("*.x[a-c]?", "é.xbé", true), ("[!a]*", "abc", false), ("\\*", "a", false), ("a[", "a[", true),
    ("*a*a*a*a*a*a*a*a*a*a*b", String(repeating: "a", count: 200), false),
  ])
  func aGlobMatchesAsGitsDo(pattern: String, path: String, matches: Bool) {
    #expect(Glob(pattern).matches(path) == matches)
    #expect(Glob(Glob.escape(pattern)).matches(pattern))
  }

  @Test(arguments: [("./A/", "A"), ("A//B/../C", "A/C"), (".", ""), (".hidden/A", ".hidden/A"), ("A/../..", nil)])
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

  @Test(arguments: [
    ("2028-02-29", "2028-02-29"), ("2027-6-3", "2027-06-03"), ("2100-02-29", nil), ("30-06-2027", nil),
    ("2027-06", nil),
  ])
  func aDayMustExist(text: String, expected: String?) {
    #expect(Day(text)?.description == expected)
  }

  @Test func controlCharactersAreSpelledOut() {
    #expect("a\u{1B}[2J\nü".printable == "a\\u{1B}[2J\\u{A}ü")
    #expect(JSON("\"\\\u{1}\n").inline == #""\"\\\u0001\n""#)
  }
}
