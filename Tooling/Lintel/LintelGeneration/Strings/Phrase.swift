/// What an entry says in one language: a text, or a choice among texts.
indirect enum Phrase: Sendable {
  enum Segment: Sendable {
    case literal(String)
    case argument(index: Int, NumberStyle)
    /// A part that has plural forms of its own, written `%#@name@`.
    case substitution(Phrase)
  }

  case text([Segment])
  /// `argument` is nil where the entry's first number chooses the form.
  case plural(argument: Int?, forms: [(form: PluralForm, phrase: Phrase)], other: Phrase)
  case device(variants: [(device: CatalogDevice, phrase: Phrase)], other: Phrase)

  var isPlural: Bool { if case .plural = self { true } else { false } }
  var isByDevice: Bool { if case .device = self { true } else { false } }

  /// Whether this phrase or any inside it passes the test.
  func hasPart(where test: (Phrase) -> Bool) -> Bool {
    if test(self) { return true }
    switch self {
    case .text(let segments):
      return segments.contains { segment in
        guard case .substitution(let phrase) = segment else { return false }
        return phrase.hasPart(where: test)
      }
    case .plural(_, let forms, let other):
      return other.hasPart(where: test) || forms.contains { $0.phrase.hasPart(where: test) }
    case .device(let variants, let other):
      return other.hasPart(where: test) || variants.contains { $0.phrase.hasPart(where: test) }
    }
  }

  /// The indices of the arguments that it uses whichever form is chosen. A text for zero may leave any out.
  var alwaysUsedArguments: Set<Int> {
    func common(_ phrases: [Phrase], _ other: Phrase) -> Set<Int> {
      phrases.reduce(other.alwaysUsedArguments) { indices, phrase in
        indices.intersection(phrase.alwaysUsedArguments)
      }
    }
    switch self {
    case .text(let segments):
      return segments.reduce(into: []) { indices, segment in
        switch segment {
        case .literal: break
        case .argument(let index, _): indices.insert(index)
        case .substitution(let phrase): indices.formUnion(phrase.alwaysUsedArguments)
        }
      }
    case .plural(let argument, let forms, let other):
      var indices = common(forms.filter { $0.form != .zero }.map(\.phrase), other)
      if let argument { indices.insert(argument) }
      return indices
    case .device(let variants, let other):
      return common(variants.map(\.phrase), other)
    }
  }

  /// Whether some set of plural forms in it has no text for this one.
  func lacks(_ form: PluralForm) -> Bool {
    hasPart { part in
      guard case .plural(_, let forms, _) = part else { return false }
      return !forms.contains { $0.form == form }
    }
  }
}

/// The devices that Xcode lets a text vary by.
enum CatalogDevice: String, CaseIterable, Sendable {
  case iphone, ipad, ipod, mac, applewatch, appletv, applevision, other
}

struct FormatArgument: Sendable {
  enum ValueType: String, Sendable {
    case text = "String"
    case integer = "Int"
    case decimal = "Double"

    var noun: String {
      switch self {
      case .text: "text (%@)"
      case .integer: "a whole number (%lld)"
      case .decimal: "a decimal number (%f)"
      }
    }
  }

  let type: ValueType
  /// The name in a placeholder such as `%(count)lld`.
  var label: String?
}

/// How an argument is written.
enum NumberStyle: Sendable {
  /// Text, as it is.
  case verbatim
  /// In the locale's digits, with its grouping.
  case integer
  case fractionDigits(Int)
  case significantDigits(Int)
  /// By `printf`, for padding, signs, hexadecimal and exponents.
  case printf(String)
}
