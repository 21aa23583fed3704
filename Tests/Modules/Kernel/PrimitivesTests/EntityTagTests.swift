import Primitives
import Testing

struct EntityTagTests {
  @Test(arguments: ["v7", #""v7""#])
  func itIsQuotedOnce(text: String) {
    #expect(EntityTag(text)?.headerValue == #""v7""#)
  }

  @Test(arguments: [nil, "", #"W/"v7""#, #""v7"#, "v 7", "v7\r\nHost: other", "é"])
  func whatIfMatchCannotCarryIsNoVersion(text: String?) {
    #expect(EntityTag(text) == nil)
  }
}
