import Branding
import Localization

/// The words of the shell, and of the renderers' own controls.
extension ShellStrings: CatalogStrings {
  // These two repeat the protocol's defaults, so that a caller need not import Localization.
  public var locale: LocaleID { LocaleID(foundation: catalogLocale) }

  public init(locale: LocaleID) {
    self.init(locale: locale.foundation)
  }

  public var appName: String { Brand.name(in: locale) }
}
