import LintelSupport

/// What one target of a project sets in one configuration, as far as a package can follow it.
struct SwiftOptions {
  private static let deploymentSettings: [String: String] = [
    "iOS": "IPHONEOS", "macOS": "MACOSX", "tvOS": "TVOS", "watchOS": "WATCHOS",
    "visionOS": "XROS",
  ]

  /// The features that Swift 6 always has, by what follows `SWIFT_UPCOMING_FEATURE_` in their settings.
  private static let swift6Features: [String: String] = [
    "CONCISE_MAGIC_FILE": "ConciseMagicFile",
    "DEPRECATE_APPLICATION_MAIN": "DeprecateApplicationMain",
    "DISABLE_OUTWARD_ACTOR_ISOLATION": "DisableOutwardActorInference",
    "DYNAMIC_ACTOR_ISOLATION": "DynamicActorIsolation",
    "FORWARD_TRAILING_CLOSURES": "ForwardTrailingClosures",
    "GLOBAL_ACTOR_ISOLATED_TYPES_USABILITY": "GlobalActorIsolatedTypesUsability",
    "GLOBAL_CONCURRENCY": "GlobalConcurrency",
    "IMPLICIT_OPEN_EXISTENTIALS": "ImplicitOpenExistentials",
    "IMPORT_OBJC_FORWARD_DECLS": "ImportObjcForwardDeclarations",
    "INFER_SENDABLE_FROM_CAPTURES": "InferSendableFromCaptures",
    "ISOLATED_DEFAULT_VALUES": "IsolatedDefaultValues",
    "NONFROZEN_ENUM_EXHAUSTIVITY": "NonfrozenEnumExhaustivity",
    "REGION_BASED_ISOLATION": "RegionBasedIsolation",
  ]

  private static let laterFeatures: [String: String] = [
    "EXISTENTIAL_ANY": "ExistentialAny",
    "INFER_ISOLATED_CONFORMANCES": "InferIsolatedConformances",
    "INTERNAL_IMPORTS_BY_DEFAULT": "InternalImportsByDefault",
    "MEMBER_IMPORT_VISIBILITY": "MemberImportVisibility",
    "NONISOLATED_NONSENDING_BY_DEFAULT": "NonisolatedNonsendingByDefault",
  ]

  /// What `SWIFT_APPROACHABLE_CONCURRENCY` turns on.
  private static let approachableFeatures: Set<String> = [
    "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability",
    "InferIsolatedConformances",
    "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
  ]

  /// Whether Xcode builds packages for debugging in this configuration. It goes by the name.
  let isDebug: Bool
  let languageMode: String
  let isOnMainActor: Bool
  var platforms: [String: String]
  let conditions: [String]
  let upcomingFeatures: [String]
  let experimentalFeatures: [String]
  /// The values of the settings that a new target of the same project needs.
  let inherited: [String: String]

  init(_ settings: BuildSettings) {
    isDebug = ["debug", "development"].contains {
      settings.configuration.lowercased().contains($0)
    }
    let version = settings.text(of: "SWIFT_VERSION")
    languageMode = version == "4.2" ? version : version.first.map(String.init) ?? "5"
    isOnMainActor = settings.text(of: "SWIFT_DEFAULT_ACTOR_ISOLATION") == "MainActor"
    let versions = Self.deploymentSettings.mapValues {
      settings.text(of: $0 + "_DEPLOYMENT_TARGET")
    }
    platforms = versions.filter { $0.value.first?.isNumber == true }

    let flags = Self.words(settings.text(of: "OTHER_SWIFT_FLAGS"))
    func values(of flag: String) -> [String] {
      zip(flags, flags.dropFirst()).filter { $0.0 == flag }.map(\.1)
    }
    let swiftFlags = zip([""] + flags, flags).filter { $0.0 != "-Xcc" }.map(\.1)
    let joined = swiftFlags.filter { $0.hasPrefix("-D") && $0 != "-D" }.map {
      String($0.dropFirst(2))
    }
    let listed = Self.words(settings.text(of: "SWIFT_ACTIVE_COMPILATION_CONDITIONS"))
    conditions = listed + values(of: "-D") + joined
    let features = Self.features(in: settings, isSwift6: languageMode == "6")
    upcomingFeatures = (features + values(of: "-enable-upcoming-feature")).unique()
    experimentalFeatures = values(of: "-enable-experimental-feature")

    let featureKeys = Array(Self.swift6Features.keys) + Self.laterFeatures.keys
    let names = Self.generalSettings + featureKeys.map { "SWIFT_UPCOMING_FEATURE_" + $0 }
    inherited = Dictionary(
      uniqueKeysWithValues: names.map { ($0, settings.text(of: $0).trimmed) }
    )
    .filter { !$0.value.isEmpty }
  }

  private static let generalSettings: [String] = [
    "SWIFT_VERSION", "SWIFT_DEFAULT_ACTOR_ISOLATION", "SWIFT_APPROACHABLE_CONCURRENCY",
    "SWIFT_STRICT_CONCURRENCY",
    "SWIFT_ACTIVE_COMPILATION_CONDITIONS", "OTHER_SWIFT_FLAGS", "IPHONEOS_DEPLOYMENT_TARGET",
  ]

  private static func features(in settings: BuildSettings, isSwift6: Bool) -> [String] {
    let isApproachable = settings.text(of: "SWIFT_APPROACHABLE_CONCURRENCY") == "YES"
    let optional =
      isSwift6 ? laterFeatures : laterFeatures.merging(swift6Features) { later, _ in later }
    let enabled = optional.filter { key, feature in
      let value = settings.text(of: "SWIFT_UPCOMING_FEATURE_" + key)
      return value.isEmpty
        ? isApproachable && approachableFeatures.contains(feature) : value == "YES"
    }
    var features = enabled.values.sorted()
    guard !isSwift6 else { return features }
    // Xcode has these literals on by default, and SwiftPM has not.
    if settings.text(of: "SWIFT_ENABLE_BARE_SLASH_REGEX") != "NO" {
      features.append("BareSlashRegexLiterals")
    }
    if settings.text(of: "SWIFT_STRICT_CONCURRENCY") == "complete" {
      features.append("StrictConcurrency")
    }
    return features
  }

  private static func words(_ text: String) -> [String] {
    text.split { $0.isWhitespace || $0 == "\"" || $0 == "'" }.map(String.init)
  }
}

extension PackageTemplate {
  /// A package whose library is compiled as the files were, in every target and configuration that had them.
  ///
  /// - Parameter all: The first gives the language mode and the features.
  /// - Parameter isTested: Whether the files test a compilation condition.
  init(like all: [SwiftOptions], at location: Location, isTested: (String) -> Bool) throws {
    guard let main = all.first else {
      throw Failure.uneditable("the target has no configuration", at: location)
    }
    let isSwift6 = main.languageMode == "6"
    self.init(toolsVersion: main.isOnMainActor ? "6.2" : isSwift6 ? "6.0" : "5.9")
    if main.languageMode != toolsVersion.prefix(1) { languageModes = [main.languageMode] }
    for options in all {
      platforms.merge(options.platforms) { $0.isOlderVersion(than: $1) ? $0 : $1 }
    }
    platforms = platforms.mapValues { $0.contains(".") ? $0 : $0 + ".0" }
    if main.isOnMainActor { swiftSettings.append(".defaultIsolation(MainActor.self)") }
    swiftSettings += main.upcomingFeatures.map {
      ".enableUpcomingFeature(\($0.swiftLiteral))"
    }
    swiftSettings += main.experimentalFeatures.map {
      ".enableExperimentalFeature(\($0.swiftLiteral))"
    }
    for name in all.flatMap(\.conditions).unique() {
      if let condition = Self.condition(ofDefining: name, in: all) {
        let isBuiltIn = name == "DEBUG" && condition.contains(".debug")
        if !isBuiltIn { swiftSettings.append(".define(\(name.swiftLiteral)\(condition))") }
      } else if isTested(name) {
        let cause = "the files test \(name), which only some targets or configurations define"
        throw Failure.uneditable(
          cause + ", and a package cannot tell those apart",
          at: location
        )
      }
    }
  }

  /// What follows the name in `.define`, or nil if a package cannot say when the name is defined.
  private static func condition(ofDefining name: String, in all: [SwiftOptions]) -> String? {
    let defines = all.map { $0.conditions.contains(name) }
    if !defines.contains(false) { return "" }
    if defines == all.map(\.isDebug) { return ", .when(configuration: .debug)" }
    return defines == all.map { !$0.isDebug } ? ", .when(configuration: .release)" : nil
  }
}
