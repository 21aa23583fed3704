import LintelManifest
import LintelSupport

/// Writes design tokens as Swift: a palette, themes that give each meaning a colour of it, and sizes.
struct TokensGenerator: Generator {
  private static let fileName: String = "Tokens.generated.swift"

  func isEnabled(in generation: Generation) -> Bool { generation.tokens != nil }

  func files(from input: GeneratorInput) throws -> [GeneratedFile] {
    guard let settings = input.manifest.generation.tokens else { return [] }
    let values = try TokenValues(settings, in: input)
    let header = GeneratedFile.swiftHeader(fromSeveral: "the design tokens that modules.yaml lists")
    let declarations = colorDeclarations(values) + sizeDeclarations(values)
    let file = GeneratedFile(
      path: Path.join(settings.module.path, Self.fileName),
      text: ([header] + declarations).joined(separator: "\n"),
      sources: settings.files.map(\.path),
      notes: values.notes)
    return try [file] + input.obsoleteFiles(named: { $0 == Self.fileName }, keeping: [file])
  }

  private func colorDeclarations(_ values: TokenValues) -> [String] {
    let settings = values.settings
    let palette = Self.palette(of: values)
    let tokenNames = palette.map { String($0.token.name.trimmingPrefix("palette-")) }
    let shadeNames = Self.caseNames(tokenNames)
    let positions = palette.map(\.token.position)
    let nameByToken = Dictionary(uniqueKeysWithValues: zip(positions, shadeNames))
    var choices: [String] = []
    for (theme, shades) in zip(Self.caseNames(settings.themes), values.shades) {
      for (color, shade) in zip(Self.caseNames(settings.colors), shades) {
        let shadeName = nameByToken[shade.token.position] ?? ""
        choices.append("    case (.\(theme), .\(color)): .\(shadeName)")
      }
    }
    let lookUp = """
      extension Theme {
        public func shade(of color: ThemeColor) -> Palette {
          switch (self, color) {
      \(choices.text)    }
        }
      }

      """
    let hexValues = palette.map { "0x" + $0.color.hex }
    return [
      "/// The colours that the themes use, each as `0xRRGGBB`.\n"
        + Self.numberEnum("Palette", of: "UInt32", cases: shadeNames, values: hexValues),
      "/// What a colour is for. Each theme gives it a colour of the palette.\n"
        + Self.stringEnum("ThemeColor", values: settings.colors),
      "/// A colour for each `ThemeColor`.\n"
        + Self.stringEnum("Theme", values: settings.themes),
      lookUp,
    ]
  }

  private func sizeDeclarations(_ values: TokenValues) -> [String] {
    var typeNames = SwiftNameScope(reserving: [
      "Palette", "Theme", "ThemeColor", "Int", "String", "Type", "Any", "Self",
    ])
    return zip(values.settings.sizes, values.points).map { size, points in
      let name = typeNames.claim(SwiftNameScope.typeName(size.group))
      let cases = Self.caseNames(size.names)
      let numbers = points.map { "\($0)" }
      let declaration = Self.numberEnum(name, of: "Int", cases: cases, values: numbers)
      return "/// In points.\n" + declaration
    }
  }

  /// Each token that holds a colour in use, once, in the order of the files.
  private static func palette(of values: TokenValues) -> [TokenValues.Shade] {
    var seen: Set<[Int]> = []
    let used = values.shades.joined().filter { seen.insert($0.token.position).inserted }
    return used.sorted { first, second in
      first.token.position.lexicographicallyPrecedes(second.token.position)
    }
  }

  private static func caseNames(_ names: [String]) -> [String] {
    var scope = SwiftNameScope(reserving: ["color"])
    return scope.claimMembers(names)
  }

  private static func stringEnum(_ name: String, values: [String]) -> String {
    let cases = zip(caseNames(values), values).map { "  case \($0) = \($1.swiftLiteral)" }
    return "public enum \(name): String, CaseIterable, Sendable {\n\(cases.text)}\n"
  }

  /// Swift's own raw values must all differ, and two tokens may have one value.
  private static func numberEnum(
    _ name: String,
    of type: String,
    cases: [String],
    values: [String]
  ) -> String {
    """
    public enum \(name): RawRepresentable, CaseIterable, Hashable, Sendable {
    \(cases.map { "  case \($0)" }.text)
      public var rawValue: \(type) {
        switch self {
    \(zip(cases, values).map { "    case .\($0): \($1)" }.text)    }
      }

      public init?(rawValue: \(type)) {
        guard let match = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
        self = match
      }
    }

    """
  }
}
