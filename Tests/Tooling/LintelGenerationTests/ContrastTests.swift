import LintelGeneration
import TestSupport
import Testing

struct ContrastTests {
  /// - Parameter hex: Such as `#1565c0`.
  private func color(_ hex: String?) throws -> TokenColor {
    let value = try #require(hex.flatMap { Int($0.dropFirst(), radix: 16) })
    return TokenColor(channels: [16, 8, 0].map { (value >> $0) & 0xFF })
  }

  @Test func blackOnWhiteIsTwentyOne() throws {
    let ratio = try color("#000000").contrast(with: color("#ffffff"))
    #expect(abs(ratio - 21) < 1e-9)
  }

  @Test(.enabled(if: Vectors.arePresent, "the public WCAG values are not beside this checkout"))
  func contrastMatchesPublishedValues() throws {
    for row in try Vectors.rows(of: "wcag_reference.tsv") {
      let foreground = try color(row["foreground"])
      let background = try color(row["background"])
      let ratio = foreground.contrast(with: background)
      let published = try #require(row["ratio_computed"].flatMap(Double.init))
      #expect(abs(ratio - published) < 0.001)
    }
  }
}
