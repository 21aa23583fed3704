import Primitives
import Testing

struct SearchQueryTests {
  @Test(arguments: [
    ("Tilly's Bakery", "tilly’s"), ("Tilly’s Bakery", "TILLY'S"), ("Tilly´s", "tillyʼs"), ("Tilly's", "tillys"),
    ("Łódź Główna", "lodz glowna"), ("Lodz", "łódź"), ("Smørrebrød", "smorrebrod"), ("Đà Nẵng", "da nang"),
    ("IŞIK Market", "ışık"), ("ışık", "ISIK"), ("İstanbul", "istanbul"), ("Straße", "STRASSE"),
    ("Cafe\u{301}", "café"), ("ＡＢＣ １２", "abc 12"), ("A–Z", "a-z"), ("Co\u{AD}op", "coop"),
    ("أحمد للتجارة", "احمد"), ("مُحَمَّد", "محمد"), ("مـحمد", "محمد"), ("مصطفى", "مصطفي"), ("فرع ١٢", "12"),
    ("ΟΔΟΣ Αθηνάς", "οδος αθηνας"), ("Москва", "МОСК"), ("Москва", "moskva"), ("Moskva", "москва"),
    ("ｶﾒﾗ", "カメラ"), ("東京駅", "京駅"), ("서울역", "서울"),
  ])
  func aTextIsFoundHoweverItIsTyped(text: String, typed: String) {
    #expect(SearchQuery(typed).matches(text))
  }

  @Test(arguments: [("Tilly's Bakery", "tilly cafe"), ("東京", "京都"), ("Bakery", "ا"), ("Москва", "минск"), ("a", "%")])
  func anotherTextIsNot(text: String, typed: String) {
    #expect(!SearchQuery(typed).matches(text))
  }

  @Test func theShortCutForASCIIFoldsAsICUDoes() {
    let ascii = String(decoding: UInt8(0x21)...0x7E, as: UTF8.self)
    #expect((ascii + "é").searchable == ascii.searchable + "e")
  }
}
