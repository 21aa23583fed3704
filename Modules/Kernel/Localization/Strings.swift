import Foundation

/// A module's strings in one locale.
public protocol Strings: SendableMetatype {
  init(locale: LocaleID)
  var locale: LocaleID { get }
}

extension Strings {
  /// A whole number in the locale's digits.
  public func number(_ value: Int) -> String {
    value.formatted(.number.locale(locale.foundation))
  }
}

/// The strings that `lintel sync` generates from a module's `Localizable.xcstrings`.
///
/// The generated type already has both requirements, so a module only declares the conformance:
///
///     extension CardsStrings: CatalogStrings {}
public protocol CatalogStrings: Strings {
  init(locale: Locale)
  var catalogLocale: Locale { get }
}

extension CatalogStrings {
  public init(locale: LocaleID) {
    self.init(locale: locale.foundation)
  }

  public var locale: LocaleID { LocaleID(foundation: catalogLocale) }
}
