import LintelSupport

/// A colour in one of the spaces of CSS Color 4, which the design-token format shares.
struct CSSColor {
  let space: ColorSpace
  /// Three, in the space's own units.
  let components: [Double]
  let alpha: Double

  /// Nil if a number is outside the range that the space allows.
  init?(_ space: ColorSpace, components: [Double], alpha: Double) {
    guard components.count == 3, components.allSatisfy(\.isFinite) else { return nil }
    guard (0...1).contains(alpha), space.allows(components) else { return nil }
    self.space = space
    self.components = components
    self.alpha = alpha
  }

  /// Reads `#1565c0`, `navy`, or a function such as `hsl(210 50% 40%)`.
  init?(_ written: String) {
    let text = written.trimmed.asciiLowercased
    if let digits = text.hasPrefix("#") ? text.dropFirst() : Self.digitsByName[text[...]] {
      self.init(digits: digits)
      return
    }
    guard let open = text.firstIndex(of: "("), text.last == ")" else { return nil }
    self.init(function: String(text[..<open]), body: text[open...].dropFirst().dropLast())
  }

  /// A number, a percentage of `full`, or `none`.
  static func number(_ text: some StringProtocol, full: Double) -> Double? {
    if text == "none" { return 0 }
    guard text.last == "%" else { return Double(text) }
    return Double(text.dropLast()).map { $0 * full / 100 }
  }

  private init?(digits: Substring) {
    let values = digits.compactMap(\.hexDigitValue)
    guard values.count == digits.count, [3, 4, 6, 8].contains(values.count) else { return nil }
    let doubled = values.count <= 4 ? values.flatMap { [$0, $0] } : values
    let levels = stride(from: 0, to: doubled.count, by: 2).map { index in
      Double(doubled[index] * 16 + doubled[index + 1]) / 255
    }
    self.init(.srgb, components: Array(levels.prefix(3)), alpha: levels.dropFirst(3).first ?? 1)
  }

  private init?(function: String, body: Substring) {
    var arguments = body.split { $0.isWhitespace || $0 == "," || $0 == "/" }[...]
    let isRGB = function == "rgb" || function == "rgba"
    // Tokens Studio gives another colour an alpha as `rgba(#1565c0, 1)`.
    if isRGB, arguments.count == 2, let base = CSSColor(String(arguments[0])) {
      guard let alpha = Self.number(arguments[1], full: 1) else { return nil }
      self.init(base.space, components: base.components, alpha: alpha)
      return
    }
    let name = function == "color" ? String(arguments.popFirst() ?? "") : function
    guard let space = ColorSpace(name: name), (3...4).contains(arguments.count) else { return nil }
    guard let alpha = Self.number(arguments.dropFirst(3).first ?? "1", full: 1) else { return nil }
    let components = zip(arguments, space.units).compactMap { text, unit -> Double? in
      switch unit {
      case .degrees: Self.degrees(text)
      case .fraction where isRGB: Self.number(text, full: 255).map { $0 / 255 }
      // CSS refuses `hsl(210, 0.5, 0.4)`, which some libraries read as fractions.
      case .percent where body.contains(",") && text.last != "%" && text.contains("."): nil
      default: Self.number(text, full: unit.full)
      }
    }
    self.init(space, components: components, alpha: alpha)
  }

  private static func degrees(_ text: Substring) -> Double? {
    if text == "none" { return 0 }
    let units: KeyValuePairs<String, Double> = [
      "deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360,
    ]
    let unit = units.first { text.hasSuffix($0.key) } ?? ("", 1)
    return Double(text.dropLast(unit.key.count)).map { $0 * unit.value }
  }
}
