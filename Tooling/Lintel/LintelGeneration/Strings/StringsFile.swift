import LintelManifest
import LintelSupport

/// The Swift for one catalog. It needs only Foundation, and has only the support that its entries use.
struct StringsFile {
  private let catalog: StringCatalog
  private let access: String
  private var hasNumbers: Bool = false
  private var hasDecimals: Bool = false
  private var hasPlurals: Bool = false
  private var hasDevices: Bool = false

  init(_ catalog: StringCatalog) {
    self.catalog = catalog
    access = catalog.module.strings?.isPublic == true ? "public " : ""
    for entry in catalog.entries {
      hasNumbers = hasNumbers || entry.arguments.contains { $0.type == .integer }
      hasDecimals = hasDecimals || entry.arguments.contains { $0.type == .decimal }
      let translations = [entry.source] + catalog.languages.compactMap(entry.translation)
      for part in translations.flatMap(\.phrase.parts) {
        if case .plural = part { hasPlurals = true }
        if case .device = part { hasDevices = true }
      }
    }
  }

  var text: String {
    let names = AccessorNames.names(for: catalog.entries)
    let accessors = zip(catalog.entries, names).map { entry, name in
      var writer = AccessorWriter(entry, languages: catalog.languages)
      return writer.declaration(named: name, access: access)
    }
    let members = [properties.lines] + accessors + supportingMembers.map(\.lines)
    let body = Array(members.joined(separator: [""])).indented
    return """
      \(GeneratedFile.swiftHeader(from: StringCatalog.fileName))
      import Foundation

      /// The strings of \(catalog.module.importName). A missing translation falls back to the first language.
      \(access)struct \(typeName): Sendable {
      \(body.text)}

      """
  }

  private var typeName: String {
    let module = catalog.module
    let shortName = module.kind.scaffold.shortName(of: module.importName)
    return module.strings?.typeName ?? shortName.capitalizedFirst + "Strings"
  }

  private var properties: String {
    let device = """

      /// The device whose texts are shown. Foundation cannot tell an iPad from an iPhone, so set it there.
      \(access)var catalogDevice: CatalogDevice = .current
      """
    return """
      \(access)static let languages: [String] = CatalogLanguage.allCases.map(\\.rawValue)

      /// The one of `languages` that a locale is shown in.
      \(access)static func language(for locale: Foundation.Locale) -> String {
        CatalogLanguage(locale).rawValue
      }

      \(access)let catalogLocale: Foundation.Locale\(hasDevices ? device : "")
      private let catalogLanguage: CatalogLanguage

      \(access)init(locale: Foundation.Locale) {
        catalogLocale = locale
        catalogLanguage = CatalogLanguage(locale)
      }
      """
  }

  private var supportingMembers: [String] {
    var members: [String] = []
    if hasNumbers { members.append(Self.integerFormatting) }
    if hasDecimals { members.append(Self.decimalFormatting) }
    let languageEnum = LanguageEnum(
      catalog.languages, hasPlurals: hasPlurals, hasDecimals: hasDecimals)
    members.append(languageEnum.text)
    if hasPlurals { members.append(Self.pluralFormEnum) }
    if hasDevices { members.append(deviceEnum) }
    return members
  }

  private static let integerFormatting: String = """
    private func catalogNumber(_ value: Int) -> String {
      value.formatted(.number.locale(catalogLocale))
    }
    """

  private static let decimalFormatting: String = """
    private func catalogNumber(_ value: Double, _ precision: NumberFormatStyleConfiguration.Precision) -> String {
      value.formatted(.number.precision(precision).locale(catalogLocale))
    }
    """

  private static let pluralFormEnum: String = """
    private enum CatalogPluralForm {
      case \(PluralForm.allCases.map(\.rawValue).joined(separator: ", "))
    }
    """

  private var deviceEnum: String {
    """
    \(access)enum CatalogDevice: Sendable {
      case \(CatalogDevice.allCases.map(\.rawValue).joined(separator: ", "))

      \(access)static var current: CatalogDevice {
        #if os(macOS) || targetEnvironment(macCatalyst)
          return .mac
        #elseif os(visionOS)
          return .applevision
        #elseif os(iOS)
          return .iphone
        #elseif os(watchOS)
          return .applewatch
        #elseif os(tvOS)
          return .appletv
        #else
          return .other
        #endif
      }
    }
    """
  }
}
