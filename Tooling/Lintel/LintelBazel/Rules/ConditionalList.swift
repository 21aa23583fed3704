import LintelBuilds
import LintelSupport

/// Turns values that apply only sometimes into `select`, and declares the settings that it selects on.
enum ConditionalList {
  /// Bazel builds for no other platform that SwiftPM knows.
  private static let systems: Set<String> = [
    "android", "freebsd", "ios", "linux", "macos", "openbsd", "tvos", "visionos",
    "wasi", "watchos", "windows",
  ]

  /// The values that always apply, plus a `select` for the platform and one for each other condition.
  ///
  /// - Parameter arrange: Gives the values of one list as they are to be written.
  static func expression(
    for items: [TargetSettings.Conditional],
    arrange: @escaping ([String]) -> [String] = { $0 }
  ) -> StarlarkExpression {
    func branch(_ key: String) -> (key: String, value: StarlarkExpression) {
      let matching = items.filter { keys(of: $0.condition).contains(key) }
      return (key, .list(arrange(matching.flatMap(\.values))))
    }
    let used = items.flatMap { keys(of: $0.condition) }.unique().sorted()
    let platformKeys = used.filter { $0.hasPrefix("@") }
    let otherKeys = used.filter { !$0.hasPrefix("@") }
    let byPlatform = StarlarkExpression.select(platformKeys.map(branch))
    let others = otherKeys.map { StarlarkExpression.select([branch($0)]) }
    let always = items.filter { $0.condition == .always }.flatMap(\.values)
    return .sum([.list(arrange(always)), byPlatform] + others)
  }

  /// The `config_setting` rules that these conditions need.
  static func settings(for conditions: [TargetSettings.Condition]) -> [RuleCall] {
    var calls: [String: RuleCall] = [:]
    for condition in conditions {
      for (name, attribute, key, value) in settings(of: condition) {
        var call = RuleCall(.builtIn("config_setting"), name: name, in: "")
        call.attributes[attribute] = .dictionary([(key, .string(value))])
        call.set("visibility", to: ["//:__subpackages__"])
        calls[name] = call
      }
    }
    return calls.sorted(on: \.key).map(\.value)
  }

  private static func keys(of condition: TargetSettings.Condition) -> [String] {
    guard case .platforms(let names) = condition else {
      return settings(of: condition).map { "//:" + $0.name }
    }
    return names.filter(systems.contains).map { "@platforms//os:" + $0 }
  }

  private static func settings(of condition: TargetSettings.Condition)
    -> [(name: String, attribute: String, key: String, value: String)]
  {
    switch condition {
    case .always, .platforms: return []
    case .variable(let variable):
      return [(variable.asciiLowercased, "define_values", variable, "1")]
    case .configuration(let configuration):
      let modes = configuration == "release" ? ["opt"] : ["dbg", "fastbuild"]
      return modes.map { ($0, "values", "compilation_mode", $0) }
    }
  }
}
