import CoreHTTP
import Primitives
import Testing

struct HTTPTests {
  @Test func aFormSurvivesEncoding() {
    let fields = ["a b": "1&2=3+4", "ü": ""]
    #expect(Form.encode(fields) == "a%20b=1%262%3D3%2B4&%C3%BC=")
    #expect(Form.decode(Form.encode(fields)) == fields)
  }

  @Test func aFormIsReadAsBrowsersWriteIt() {
    #expect(Form.decode("a=x+y&a=second&flag&bad=%zz&&") == ["a": "x y", "flag": "", "bad": "%zz"])
  }

  @Test(arguments: ["/v1/a%2Fb?q=1", "https://bank.test/v1/a%2Fb?q=1"])
  func aTargetIsSplitBeforeItIsDecoded(target: String) {
    let request = HTTPRequest("GET", target)
    #expect(request.path == ["v1", "a/b"])
    #expect(request.query == ["q": "1"])
  }

  @Test func interpolatedTextCannotBecomeMarkup() {
    let inner: Markup = "<b>\("<&\"'>")</b>"
    let outer: Markup = "<p>\(inner)</p>"
    #expect(outer.html == "<p><b>&#60;&#38;&#34;&#39;&#62;</b></p>")
  }

  @Test func aRequestDoesNotPrintItsToken() {
    #expect("\(HTTPRequest("GET", "/", headers: ["authorization": "Bearer x"]))" == "<redacted>")
  }
}
