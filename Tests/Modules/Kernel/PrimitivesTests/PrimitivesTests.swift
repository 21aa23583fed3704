import Foundation
import Primitives
import Testing

struct PrimitivesTests {
  @Test func controlCharactersAreReplaced() {
    #expect("a\u{1B}[2J\nb\u{202E}ü".withoutControls == "a\u{FFFD}[2J b\u{FFFD}ü")
    #expect("a".isolated.withoutControls == "a")
    #expect("a".isolated.withoutControlsButIsolates == "a".isolated)
    let unpaired = "\u{2069}a\u{2067}\u{2068}b"
    #expect(unpaired.withoutControlsButIsolates == "a\u{FFFD}" + "b".isolated)
  }

  @Test func allButUnreservedCharactersArePercentEncoded() {
    #expect("aZ9-._~".percentEncoded == "aZ9-._~")
    #expect("a/b c+&=%é😀".percentEncoded == "a%2Fb%20c%2B%26%3D%25%C3%A9%F0%9F%98%80")
    #expect("\u{FEFF}a\0b".percentEncoded == "%EF%BB%BFa%00b")
  }

  @Test(arguments: [(1900, 28), (2000, 29), (2027, 28), (2028, 29), (2100, 28), (9996, 29)])
  func februaryEndsOnItsLastDay(year: Int, last: Int) {
    #expect(Day(year: year, month: 2, day: last) != nil)
    #expect(Day(year: year, month: 2, day: last + 1) == nil)
  }

  @Test func typedTextIsNormalized() {
    #expect("\u{FEFF} ١٢٣\u{A0}ＡＢ ".normalizedForInput == "123 AB")
    #expect("123 456".withoutSpaces == "123456")
    #expect("Café Müller".matches(search: "muller CAFE"))
    #expect(!"Café Müller".matches(search: "cafe bar"))
  }

  @Test func base64URLHasNoPaddingAndReadsBack() {
    let bytes = Data([0xFB, 0xFF, 0xFE, 0x01])
    #expect(bytes.base64URL == "-__-AQ")
    #expect(Data(base64URL: "-__-AQ") == bytes)
    #expect(Data(base64URL: "*") == nil)
  }

  @Test func equalValuesEncodeToEqualBytes() throws {
    #expect(try JSON.encode(["b": "/", "a": "x"]).text == #"{"a":"x","b":"/"}"#)
  }

  @Test func aSecretIsNeverPrinted() {
    var dumped = ""
    dump(Secret("swordfish"), to: &dumped)
    #expect(!"\(Secret("swordfish")) \(dumped)".contains("swordfish"))
  }

  @Test func aMonthThatLacksTheDayGivesItsLast() throws {
    let day = try #require(Day(iso: "2028-01-31"))
    #expect(day.adding(months: 1).description == "2028-02-29")
    #expect(day.adding(months: 2).description == "2028-03-31")
    #expect(Day(iso: "2027-02-29") == nil)
  }

  @Test func versionsCompareByNumber() {
    #expect("1.9.2".isVersion(before: "1.10"))
    #expect(!"1.0".isVersion(before: "1"))
  }
}
