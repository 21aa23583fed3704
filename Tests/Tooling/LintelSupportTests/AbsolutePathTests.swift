import LintelSupport
import Testing

struct AbsolutePathTests {
  @Test(
    arguments: [
      ("/a/b", "/a/b"), ("//a", "/a"), ("/./a", "/a"), ("/a/../b", "/b"), ("/a/", "/a"), ("/", "/"), ("/..", nil),
    ] as [(String, String?)])
  func anAbsolutePathIsNormalized(path: String, expected: String?) {
    #expect(Path.normalized(path) == expected)
  }
}
