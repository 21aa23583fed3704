import LintelSupport
import Testing

/// A Mac may store a name with its accents apart from their letters.
struct CompositionTests {
  private static let names: [(whole: String, apart: String)] = [
    ("\u{E9}", "e\u{301}"),
    ("\u{30AC}", "\u{30AB}\u{3099}"),
    ("\u{D55C}", "\u{1112}\u{1161}\u{11AB}"),
    ("\u{1EC7}", "e\u{302}\u{323}"),
  ]

  @Test(arguments: names)
  func aPatternMatchesEitherSpelling(whole: String, apart: String) {
    for (written, stored) in [(whole, apart), (apart, whole), (apart, apart)] {
      let path = "Caf\(stored)/A.swift"
      for pattern in ["Caf\(written)/*", "**/*\(written)/*", "Caf?/*", "Caf[x\(written)]/*"] {
        #expect(Glob(pattern).matches(path), "\(pattern)")
      }
      #expect(!Glob("Cafe*/*").matches(path))
      #expect(NamePattern("C*\(written)").matches("Caf" + stored))
      #expect(NamePattern("*\(written)").matches("Caf" + stored))
      let captures = Glob(capturing: "{name}\(written)/*").captures(in: path)
      #expect(captures == ["name": "Caf"])
    }
  }

  @Test(arguments: names)
  func aPathIsInsideEitherSpellingOfItsFolder(whole: String, apart: String) {
    for (written, stored) in [(whole, apart), (apart, whole)] {
      #expect(Path.relative("/a/\(stored)/b/c", to: "/a/" + written) == "b/c")
      #expect(Path.relative(stored, to: written) == "")
      #expect(Path.relative(stored + "s/b", to: written) == nil)
      #expect(Path.relative("/" + stored, to: written) == nil)
    }
  }

  @Test func onlyASCIILettersAreLowercasedAsInGit() {
    let path = Glob.SplitPath("Docs/E\u{301}A", lowercasing: true)
    #expect(Glob("docs/\u{C9}a").matches(path))
    #expect(!Glob("docs/\u{E9}a").matches(path))
  }
}
