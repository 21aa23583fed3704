import Foundation

/// A language that the app's strings are compiled in. modules.yaml lists them under `generate.strings`.
///
/// The list comes from this module's own catalog, which exists only to provide it.
public struct AppLanguage: Hashable, Identifiable, Sendable {
  /// In the order of modules.yaml.
  public static let all: [AppLanguage] = LocalizationStrings.languages.map(AppLanguage.init(id:))

  /// The language that the strings are written in, and that a missing translation falls back to.
  public static let source: AppLanguage = all[0]

  private static let rightToLeft: [AppLanguage] = all.filter {
    Locale.Language(identifier: $0.id).characterDirection == .rightToLeft
  }

  /// Its tag, such as `de` or `pt-BR`.
  public let id: String

  private init(id: String) {
    self.id = id
  }

  public var isRightToLeft: Bool { Self.rightToLeft.contains(self) }

  /// Its name in itself, so that someone who chose the wrong language can find their own.
  public var nativeName: String {
    let locale = Locale(identifier: id)
    let name = locale.localizedString(forIdentifier: id) ?? id
    return name.prefix(1).capitalized(with: locale) + name.dropFirst()
  }
}

extension AppLanguage {
  /// The language that a locale is shown in. It is the source language where the app has none for the locale.
  public init(_ locale: LocaleID) {
    self.init(id: LocalizationStrings.language(for: locale.foundation))
  }
}
