import LintelSupport

/// The manifest of a new package of one library.
struct PackageTemplate {
  /// How a manifest spells the platforms that a dump gives in lowercase.
  private static let platformNames: [String] = [
    "iOS", "macOS", "macCatalyst", "tvOS", "watchOS", "visionOS", "driverKit",
  ]

  var toolsVersion: String
  /// The oldest version of each platform, by the manifest's name for it.
  var platforms: [String: String] = [:]
  /// Empty for the mode of the tools version.
  var languageModes: [String] = []
  /// Each as the manifest writes it.
  var swiftSettings: [String] = []

  func text(for name: String) -> String {
    let quoted = name.swiftLiteral
    let versions = platforms.sorted(on: \.key).map { ".\($0.key)(\($0.value.swiftLiteral))" }
    var target = ["name: " + quoted]
    if !swiftSettings.isEmpty { target.append("swiftSettings: " + Self.list(swiftSettings)) }
    var arguments = ["name: " + quoted]
    if !versions.isEmpty {
      arguments.append("platforms: [\(versions.joined(separator: ", "))]")
    }
    arguments.append(
      "products: " + Self.list([".library(name: \(quoted), targets: [\(quoted)])"])
    )
    arguments.append("targets: " + Self.list([Self.call(".target", target)]))
    if !languageModes.isEmpty {
      let label =
        toolsVersion.isOlderVersion(than: "6")
        ? "swiftLanguageVersions" : "swiftLanguageModes"
      arguments.append(
        "\(label): [\(languageModes.map(Self.languageMode).joined(separator: ", "))]"
      )
    }
    let header = "// swift-tools-version: \(toolsVersion)\n\nimport PackageDescription\n\n"
    return header + "let package = " + Self.call("Package", arguments) + "\n"
  }

  private static func list(_ elements: [String]) -> String {
    "[\n" + indented(elements) + ",\n]"
  }

  private static func call(_ function: String, _ arguments: [String]) -> String {
    function + "(\n" + indented(arguments) + "\n)"
  }

  private static func indented(_ items: [String]) -> String {
    items.joined(separator: ",\n").lines.map { "    " + $0 }.joined(separator: "\n")
  }

  private static func languageMode(_ version: String) -> String {
    ".v" + version.split(separator: ".").joined(separator: "_")
  }
}

extension PackageTemplate {
  /// A package whose library is compiled as this target is.
  init(like target: DumpedTarget, in package: DumpedPackage, at location: Location) throws {
    let numbers = (package.toolsVersion?.version ?? "5.9").split(separator: ".")
    self.init(toolsVersion: numbers.prefix(2).joined(separator: "."))
    // Older tools allow no space before the version, and have other forms of `.product`.
    if toolsVersion.isOlderVersion(than: "5.6") { toolsVersion = "5.6" }
    for platform in package.platforms ?? [] {
      platforms[Self.spelling(ofPlatform: platform.platformName)] = platform.version
    }
    languageModes = package.swiftLanguageVersions ?? []
    swiftSettings = try target.swiftSettings.map { setting in
      guard let text = Self.text(of: setting) else {
        throw Failure.uneditable(
          "lintel cannot write the setting \(setting.kind.name)",
          at: location
        )
      }
      return text
    }
  }

  private static func spelling(ofPlatform name: String) -> String {
    platformNames.first { $0.lowercased() == name } ?? name
  }

  private static func text(of setting: DumpedTarget.Setting) -> String? {
    guard var arguments = arguments(of: setting.kind) else { return nil }
    guard setting.condition?.traits?.isEmpty != false else { return nil }
    var conditions: [String] = []
    if let names = setting.condition?.platformNames, !names.isEmpty {
      let platforms = names.map { "." + spelling(ofPlatform: $0) }
      conditions.append("platforms: [\(platforms.joined(separator: ", "))]")
    }
    if let configuration = setting.condition?.config {
      conditions.append("configuration: ." + configuration)
    }
    if !conditions.isEmpty {
      arguments.append(".when(\(conditions.joined(separator: ", ")))")
    }
    return ".\(setting.kind.name)(\(arguments.joined(separator: ", ")))"
  }

  private static func arguments(of kind: DumpedTarget.EnumCase) -> [String]? {
    let value = kind.values.first ?? ""
    return switch kind.name {
    case "define", "enableUpcomingFeature", "enableExperimentalFeature": [value.swiftLiteral]
    case "unsafeFlags": ["[\(kind.values.map(\.swiftLiteral).joined(separator: ", "))]"]
    case "swiftLanguageMode": [languageMode(value)]
    case "interoperabilityMode": ["." + value]
    case "strictMemorySafety": []
    case "defaultIsolation": [value == "MainActor" ? "MainActor.self" : "nil"]
    case "treatAllWarnings": ["as: ." + value]
    case "treatWarning": [value.swiftLiteral, "as: ." + (kind.values.last ?? "")]
    default: nil
    }
  }
}

extension DumpedTarget {
  var swiftSettings: [Setting] { (settings ?? []).filter { $0.tool == "swift" } }
}

extension String {
  /// Compares versions by their numbers, where 17 and 17.0 are the same.
  func isOlderVersion(than other: String) -> Bool {
    func numbers(_ version: String) -> [Int] {
      let written = version.split(separator: ".").map { Int($0) ?? 0 }
      return Array((written + [0, 0, 0]).prefix(3))
    }
    return numbers(self).lexicographicallyPrecedes(numbers(other))
  }
}
