import Foundation
import Localization
import Primitives

/// The checks that most forms share.
extension FormInput {
  private static var longestEmail: Int { 254 }
  private static var longestSecret: Int { 200 }

  /// The text without the space around it.
  /// - Parameter normalize: Applied to the typed text before it is checked.
  public func text(
    _ field: Field,
    limit: Int,
    isOptional: Bool = false,
    normalize: (String) -> String = { $0 }
  ) throws(InputError) -> String {
    let text = normalize(self[field]).trimmed
    guard isOptional || !text.isEmpty else {
      throw error(InputProblem.missing, at: field)
    }
    guard text.unicodeScalars.count <= limit else {
      throw error(InputProblem.tooLong(limit), at: field)
    }
    return text
  }

  /// The item whose id the field holds.
  public func choice<Item: Identifiable<String>>(
    _ field: Field,
    among items: [Item]
  ) throws(InputError) -> Item {
    guard let item = items.first(where: { $0.id == self[field] }) else {
      throw error(InputProblem.notChosen, at: field)
    }
    return item
  }

  /// The option whose raw value the field holds.
  public func choice<Option: RawRepresentable<String>>(
    _ field: Field,
    of _: Option.Type
  ) throws(InputError) -> Option {
    guard let option = Option(rawValue: self[field]) else {
      throw error(InputProblem.notChosen, at: field)
    }
    return option
  }

  public func day(_ field: Field, locale: LocaleID) throws(InputError) -> Day {
    guard let day = Day(typed: self[field], locale: locale) else {
      throw error(InputProblem.notADay, at: field)
    }
    return day
  }

  /// A code or a PIN. Spaces in it are ignored.
  public func digits(_ field: Field, count: Int) throws(InputError) -> Secret {
    let digits = self[field].withoutSpaces
    guard digits.count == count, digits.allSatisfy(\.isASCIIDigit) else {
      throw error(InputProblem.notDigits(count), at: field)
    }
    return Secret(digits)
  }

  /// The address in lower case.
  public func email(_ field: Field) throws(InputError) -> String {
    let address = try text(field, limit: Self.longestEmail).lowercased()
    guard address.wholeMatch(of: /[^@\s]+@[^@\s.]+(\.[^@\s.]+)+/) != nil else {
      throw error(InputProblem.notAnEmail, at: field)
    }
    return address
  }

  /// A password or passcode that the customer has already.
  public func knownSecret(_ field: Field) throws(InputError) -> Secret {
    guard !self[field].isEmpty else {
      throw error(InputProblem.missing, at: field)
    }
    return Secret(self[field])
  }

  /// A password or passcode that is being chosen. Spaces in it count.
  public func secret(_ field: Field, atLeast minimum: Int) throws(InputError) -> Secret {
    let typed = self[field]
    guard typed.count >= minimum else {
      throw error(InputProblem.tooShort(minimum), at: field)
    }
    guard typed.unicodeScalars.count <= Self.longestSecret else {
      throw error(InputProblem.tooLong(Self.longestSecret), at: field)
    }
    return Secret(typed)
  }
}
