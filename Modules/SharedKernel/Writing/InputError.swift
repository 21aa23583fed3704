import Foundation

/// Why a form cannot be sent, and the field to show it at.
public struct InputError: Error {
  /// Nil if it is about the whole form.
  public let field: String?
  public let cause: any Explainable

  public init(_ cause: any Explainable, at field: String? = nil) {
    self.field = field
    self.cause = cause
  }
}

/// Runs a check, and puts its failure at a field.
public func checking<Value, Failure: Explainable>(_ field: String?, _ check: () throws(Failure) -> Value)
  throws(InputError) -> Value
{
  do { return try check() } catch { throw InputError(error, at: field) }
}

/// The checks that most forms share.
public enum Input {
  /// The text without the space around it.
  public static func text(_ typed: String, at field: String, limit: Int, isOptional: Bool = false) throws(InputError)
    -> String
  {
    let text = typed.trimmed
    guard isOptional || !text.isEmpty else { throw InputError(InputProblem.missing, at: field) }
    guard text.unicodeScalars.count <= limit else { throw InputError(InputProblem.tooLong(limit), at: field) }
    return text
  }

  public static func choice<Item: Identifiable<String>>(_ id: String, among items: [Item], at field: String)
    throws(InputError) -> Item
  {
    guard let item = items.first(where: { $0.id == id }) else { throw InputError(InputProblem.notChosen, at: field) }
    return item
  }

  public static func choice<Option: RawRepresentable<String>>(_ id: String, of _: Option.Type, at field: String)
    throws(InputError) -> Option
  {
    guard let option = Option(rawValue: id) else { throw InputError(InputProblem.notChosen, at: field) }
    return option
  }

  public static func day(_ typed: String, locale: LocaleID, at field: String) throws(InputError) -> Day {
    guard let day = Day(typed: typed, locale: locale) else { throw InputError(InputProblem.notADay, at: field) }
    return day
  }

  public static func digits(_ typed: String, count: Int, at field: String) throws(InputError) -> Secret {
    let digits = typed.withoutSpaces
    guard digits.count == count, digits.allSatisfy(\.isASCIIDigit) else {
      throw InputError(InputProblem.notDigits(count), at: field)
    }
    return Secret(digits)
  }

  public static func email(_ typed: String, at field: String) throws(InputError) -> String {
    let address = try text(typed, at: field, limit: 254).lowercased()
    guard address.wholeMatch(of: /[^@\s]+@[^@\s.]+(\.[^@\s.]+)+/) != nil else {
      throw InputError(InputProblem.notAnEmail, at: field)
    }
    return address
  }

  /// A password or passcode that the person has already.
  public static func knownSecret(_ typed: String, at field: String) throws(InputError) -> Secret {
    guard !typed.isEmpty else { throw InputError(InputProblem.missing, at: field) }
    return Secret(typed)
  }

  /// A password or passcode that is being chosen. Spaces in it count.
  public static func secret(_ typed: String, atLeast minimum: Int, at field: String) throws(InputError) -> Secret {
    guard typed.count >= minimum else { throw InputError(InputProblem.tooShort(minimum), at: field) }
    guard typed.unicodeScalars.count <= 200 else { throw InputError(InputProblem.tooLong(200), at: field) }
    return Secret(typed)
  }
}

/// The person's locale and calendar day, which decide what typed text means.
public struct InputContext: Sendable {
  public let locale: LocaleID
  public let today: Day

  public init(locale: LocaleID, today: Day) {
    self.locale = locale
    self.today = today
  }
}
