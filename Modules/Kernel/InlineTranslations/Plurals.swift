/// The plural forms of English and German.
public struct TwoForms: Sendable {
  private let one: String
  private let other: String

  public init(one: String, other: String) {
    self.one = one
    self.other = other
  }

  func form(for count: Int) -> String { count.magnitude == 1 ? one : other }
}

/// The plural forms of Arabic, under the names that Unicode's CLDR gives them.
public struct SixForms: Sendable {
  private let forms: [String]

  public init(zero: String, one: String, two: String, few: String, many: String, other: String) {
    forms = [zero, one, two, few, many, other]
  }

  func form(for count: Int) -> String {
    if count.magnitude <= 2 { return forms[Int(count.magnitude)] }
    switch count.magnitude % 100 {
    case 3...10: return forms[3]
    case 11...99: return forms[4]
    default: return forms[5]
    }
  }
}
