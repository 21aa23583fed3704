import Localization
import Testing

struct LocaleIDTests {
  @Test(arguments: [
    ("de", "de"), ("DE-ch", "de_CH"), ("ar_EG.UTF-8", "ar_EG"), ("de_DE@euro", "de_DE"), ("zh-Hans-CN", "zh_CN"),
    ("C.UTF-8", "en_US"),
    ("", nil), ("german", nil), ("de_", nil), ("1a", nil),
  ])
  func aLocaleIsReadAsPeopleWriteIt(identifier: String, expected: String?) {
    #expect(LocaleID(identifier)?.description == expected)
  }
}
