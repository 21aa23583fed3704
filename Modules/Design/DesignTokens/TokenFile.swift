import Foundation

/// The tokens in the format of the W3C Design Tokens Community Group (2025.10), for design tools and other platforms.
public enum TokenFile {
  public static func json() throws -> String {
    let file: [String: Any] = [
      "palette": group("color", Palette.allCases) {
        ["colorSpace": "srgb", "components": $0.color.components, "hex": $0.color.hex]
      },
      "theme": Dictionary(
        uniqueKeysWithValues: Theme.allCases.map { theme in
          (theme.rawValue, group("color", theme.meanings, name: \.name) { "{palette.\($0.shade)}" })
        }),
      "spacing": points(Spacing.allCases), "radius": points(Radius.allCases), "font-size": points(TextStyle.allCases),
    ]
    return String(
      decoding: try JSONSerialization.data(withJSONObject: file, options: [.prettyPrinted, .sortedKeys]), as: UTF8.self)
  }

  private static func points(_ sizes: [some RawRepresentable<Int>]) -> [String: Any] {
    group("dimension", sizes) { ["value": $0.rawValue, "unit": "px"] }
  }

  private static func group<Token>(
    _ type: String,
    _ tokens: [Token],
    name: (Token) -> String = { "\($0)" },
    value: (Token) -> Any
  ) -> [String: Any] {
    tokens.reduce(into: ["$type": type]) { $0[name($1)] = ["$value": value($1)] }
  }
}
