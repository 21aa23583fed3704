import Foundation

/// A country or territory that an applicant can live in.
struct Country {
  /// Foundation also lists continents, unions and codes for private use.
  static let codes: [String] = Locale.Region.isoRegions
    .filter { $0.subRegions.isEmpty && $0.identifier.count == 2 && !notPlaces.contains($0.identifier) }
    .map(\.identifier)

  private static let notPlaces: Set<String> = ["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"]

  /// Two letters, from ISO 3166.
  let code: String
  let name: String

  /// Named and sorted as the locale's language does it.
  static func all(in locale: Locale) -> [Country] {
    codes
      .map { Country(code: $0, name: locale.localizedString(forRegionCode: $0) ?? $0) }
      .sorted { $0.name.compare($1.name, locale: locale) == .orderedAscending }
  }
}
