import LintelSupport

/// An SDK and a processor, which the conditions of a build setting can ask for.
struct BuildPlatform: Hashable, Sendable {
  static let iPhone: BuildPlatform = BuildPlatform(sdk: "iphoneos", architecture: "arm64")

  static let all: [BuildPlatform] = sdks.flatMap { sdk in
    ["arm64", "x86_64"].map { BuildPlatform(sdk: sdk, architecture: $0) }
  }

  private static let sdks: [String] = [
    "iphoneos", "iphonesimulator", "macosx", "appletvos", "appletvsimulator",
    "watchos", "watchsimulator", "xros", "xrsimulator", "driverkit",
  ]

  let sdk: String
  let architecture: String

  /// Whether a condition such as `[sdk=iphoneos*]` holds. Every version of an SDK counts.
  func matches(_ pattern: String, of parameter: String) -> Bool {
    switch parameter {
    case "sdk":
      let withoutVersion = pattern.filter { !$0.isNumber && $0 != "." }
      return NamePattern(withoutVersion).matches(sdk)
    case "arch": return NamePattern(pattern).matches(architecture)
    case "variant": return NamePattern(pattern).matches("normal")
    default: return pattern == "*"
    }
  }
}
