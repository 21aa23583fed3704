import DesignTokens
import Foundation
import TestSupport
import Testing

struct ContrastTests {
  @Test(arguments: Theme.allCases, Surface.allCases)
  func everyToneMeetsAAAndThePrimaryOneAAA(theme: Theme, surface: Surface) {
    for tone in Tone.allCases {
      #expect(theme.color(of: tone).contrast(with: theme.color(of: surface)) >= (tone == .primary ? 7 : 4.5), "\(tone)")
    }
  }

  @Test(arguments: Theme.allCases)
  func fillsAndControlsStandOut(theme: Theme) {
    for fill in Fill.allCases {
      #expect(theme.color(on: fill).contrast(with: theme.color(of: fill)) >= (fill == .brand ? 7 : 4.5), "\(fill)")
    }
    for surface in Surface.allCases {
      #expect(theme.color(of: Stroke.control).contrast(with: theme.color(of: surface)) >= 3, "\(surface)")
    }
  }

  @Test func everyMeaningInTheTokenFileNamesAColourOfItsPalette() throws {
    let file = try #require(JSONSerialization.jsonObject(with: Data(TokenFile.json().utf8)) as? [String: [String: Any]])
    let dark = try #require(file["theme"]?["dark"] as? [String: Any])
    let accent = Theme.dark.shade(of: .textAccent)
    let entry = file["palette"]?["\(accent)"] as? [String: [String: Any]]
    #expect(dark["text-accent"] as? [String: String] == ["$value": "{palette.\(accent)}"])
    #expect(entry?["$value"]?["hex"] as? String == Theme.dark.color(of: Tone.accent).hex)
    #expect(Theme.dark.meanings.allSatisfy { dark[$0.name] != nil && file["palette"]?["\($0.shade)"] != nil })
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
