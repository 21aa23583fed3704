import LintelManifest
import LintelSupport

/// The Swift for one catalog. It needs only Foundation, and has only the support that its entries use.
struct StringsFile {
  private let catalog: StringCatalog
  private let access: String
  private let accessors: [Accessor]
  private let hasNumbers: Bool
  private let hasDecimals: Bool
  private let hasPlurals: Bool
  private let hasDevices: Bool

  init(_ catalog: StringCatalog) throws {
    self.catalog = catalog
    access = catalog.module.strings?.isPublic == true ? "public " : ""
    accessors = try catalog.mapEntries { entry in
      var writer = AccessorWriter(entry, languages: catalog.languages)
      return writer.accessor()
    }
    let types = Set(accessors.flatMap(\.arguments).map(\.type))
    hasNumbers = types.contains(.integer)
    hasDecimals = types.contains(.decimal)
    hasPlurals = accessors.contains(where: \.hasPlurals)
    hasDevices = accessors.contains(where: \.hasDevices)
  }

  var text: String {
    var parts = [opening, properties.lines.indented.text]
    for (accessor, name) in zip(accessors, AccessorNames.names(for: accessors)) {
      let keyword = accessor.arguments.isEmpty ? "var" : "func"
      let start = "\n\(accessor.documentation)  \(access)\(keyword) \(name)"
      parts += [start, accessor.definition]
    }
    parts += supportingMembers.map { "\n" + $0.lines.indented.text }
    parts.append("}\n")
    // Text that grows by doubling would take up to three times its size.
    var text = ""
    text.reserveCapacity(parts.reduce(0) { $0 + $1.utf8.count })
    for part in parts { text += part }
    return text
  }

  private var opening: String {
    """
    \(GeneratedFile.swiftHeader(from: StringCatalog.fileName))
    import Foundation

    /// The strings of \(catalog.module.importName). A missing translation falls back to the first language.
    \(access)struct \(typeName): Sendable {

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
