import DomainAccount
import DomainMoney
import DomainPayment

/// The released checks, which name their field by its script id. `FormInput` does the work.
public enum Input {
  public static func text(
    _ typed: String, at field: String, limit: Int, isOptional: Bool = false
  ) throws(InputError) -> String {
    try at(field) { () throws(InputError) in try FormInput(typed).text(\.self, limit: limit, isOptional: isOptional) }
  }

  public static func choice<Item: Identifiable<String>>(
    _ id: String, among items: [Item], at field: String
  ) throws(InputError) -> Item {
    try at(field) { () throws(InputError) in try FormInput(id).choice(\.self, among: items) }
  }

  public static func choice<Option: RawRepresentable<String>>(
    _ id: String, of _: Option.Type, at field: String
  ) throws(InputError) -> Option {
    try at(field) { () throws(InputError) in try FormInput(id).choice(\.self, of: Option.self) }
  }

  public static func day(_ typed: String, locale: LocaleID, at field: String) throws(InputError) -> Day {
    try at(field) { () throws(InputError) in try FormInput(typed).day(\.self, locale: locale) }
  }

  public static func digits(_ typed: String, count: Int, at field: String) throws(InputError) -> Secret {
    try at(field) { () throws(InputError) in try FormInput(typed).digits(\.self, count: count) }
  }

  public static func email(_ typed: String, at field: String) throws(InputError) -> String {
    try at(field) { () throws(InputError) in try FormInput(typed).email(\.self) }
  }

  public static func knownSecret(_ typed: String, at field: String) throws(InputError) -> Secret {
    try at(field) { () throws(InputError) in try FormInput(typed).knownSecret(\.self) }
  }

  public static func secret(_ typed: String, atLeast minimum: Int, at field: String) throws(InputError) -> Secret {
    try at(field) { () throws(InputError) in try FormInput(typed).secret(\.self, atLeast: minimum) }
  }

  public static func amount(
    _ typed: String, _ currency: Currency, locale: LocaleID, at field: String = "amount"
  ) throws(InputError) -> Money {
    try at(field) { () throws(InputError) in try FormInput(typed).amount(\.self, in: currency, locale: locale) }
  }

  public static func account(
    _ id: String, among accounts: [Account], in currency: Currency, at field: String
  ) throws(InputError) -> Account {
    try at(field) { () throws(InputError) in try FormInput(id).account(\.self, among: accounts, in: currency) }
  }

  public static func note(_ typed: String) throws(InputError) -> String? {
    try at("note") { () throws(InputError) in try FormInput(typed).note(\.self) }
  }

  private static func at<Value>(_ field: String, _ check: () throws(InputError) -> Value) throws(InputError) -> Value {
    do {
      return try check()
    } catch {
      throw InputError(error.cause, at: field)
    }
  }
}

extension TimingDraft {
  /// Nil for a single payment that is made now.
  public func schedule(_ context: InputContext) throws(InputError) -> Schedule? {
    do {
      return try FormInput(self).schedule(\.self, context)
    } catch {
      let isAtDate = error.keyPath == \TimingDraft.date
      throw InputError(error.cause, at: isAtDate ? "date" : "repeat")
    }
  }
}
