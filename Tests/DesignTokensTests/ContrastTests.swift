import DesignTokens
import TestSupport
import Testing

struct ContrastTests {
  @Test(arguments: Theme.allCases, Surface.allCases)
  func everyToneMeetsAAAndThePrimaryOneAAA(theme: Theme, surface: Surface) {
    for tone in Tone.allCases {
      #expect(theme.color(of: tone).contrast(with: theme.color(of: surface)) >= (tone == .primary ? 7 : 4.5), "\(tone)")
    }
  }

  @Test func blackOnWhiteIsTwentyOne() {
    #expect(abs(Color(0x000000).contrast(with: Color(0xFFFFFF)) - 21) < 1e-9)
  }

  @Test(.enabled(if: Vectors.arePresent, "the public WCAG values are not beside this checkout"))
  func contrastMatchesPublishedValues() throws {
    for row in try Vectors.rows(of: "wcag_reference.tsv") {
      let colors = try ["foreground", "background"].map {
        Color(try #require(row[$0].flatMap { UInt32($0.dropFirst(), radix: 16) }))
      }
      #expect(
        abs(colors[0].contrast(with: colors[1]) - (try #require(row["ratio_computed"].flatMap(Double.init)))) < 0.001)
    }
  }
}
