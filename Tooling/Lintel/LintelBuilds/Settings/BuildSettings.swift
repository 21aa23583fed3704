import LintelSupport

/// The build settings of one target in one configuration.
struct BuildSettings {
  /// A setting with its references expanded.
  struct Value {
    let text: String
    /// The settings that it needs and that no level sets. Each has expanded to nothing, as in Xcode.
    let unset: [String]
  }

  /// The one that wins comes first.
  let levels: [any SettingsLevel]
  let configuration: String
  let targetName: String
  let projectName: String
  /// The absolute path of the project's folder.
  let sourceRoot: String

  /// The value on the target's own platform.
  func text(of name: String) -> String { values(of: name).first?.text ?? "" }

  /// One value, or one for each platform if the setting depends on it. The target's own platform comes first.
  func values(of name: String) -> [Value] {
    var expansion = SettingExpansion(of: self, on: .iPhone)
    let value = expansion.evaluate(name)
    guard expansion.dependsOnPlatform else { return [value] }
    let ownSDK = expansion.evaluate("SDKROOT").text
    let ownPlatforms = BuildPlatform.all.filter { ownSDK.hasPrefix($0.sdk) }
    return (ownPlatforms + BuildPlatform.all).unique().map { platform in
      var expansion = SettingExpansion(of: self, on: platform)
      return expansion.evaluate(name)
    }
  }

  func isSet(_ name: String) -> Bool {
    levels.contains { !$0.assignments(of: name).isEmpty }
  }

  /// What Xcode gives a setting that no level sets, as far as names are made from it.
  func defaultValue(of name: String) -> String? {
    switch name {
    case "PRODUCT_NAME", "TARGET_NAME", "TARGETNAME": targetName
    // Xcode turns it into an identifier, as is done with every module's name here.
    case "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME)"
    case "SWIFT_MODULE_NAME": "$(PRODUCT_MODULE_NAME)"
    case "PROJECT_NAME", "PROJECT": projectName
    case "CONFIGURATION": configuration
    case "SRCROOT", "SOURCE_ROOT", "PROJECT_DIR": sourceRoot
    default: nil
    }
  }
}
