import LintelManifest
import LintelSupport

/// The `settings` of a target or a project in Tuist's graph.
struct TuistSettings {
  private struct Configuration {
    let name: String
    let isDebug: Bool
    /// Its `settings` and `xcconfig`.
    let content: Node?
  }

  private let node: Node?
  private let paths: GraphPaths
  private let configurations: [Configuration]

  init(_ node: Node?, paths: GraphPaths) {
    self.node = node
    self.paths = paths
    // Swift encodes this dictionary as a list of alternating keys and values.
    let list = node?["configurations"]?.elements ?? []
    configurations = stride(from: 0, to: list.count - 1, by: 2).map { position in
      let key = list[position]
      return Configuration(
        name: key["name"]?.spelling ?? "",
        isDebug: key["variant"]?.spelling == "debug",
        content: list[position + 1])
    }
  }

  /// What Tuist would write for this target and its project in each configuration, with the default one first.
  func configurations(
    in project: TuistSettings,
    productName: String
  ) -> [BuildConfiguration] {
    let product = SettingAssignment(key: "PRODUCT_NAME", value: productName)
    let base = [product] + Self.entries(in: node?["base"])
    let debugBase = base + Self.entries(in: node?["baseDebug"])
    let projectBase = Self.entries(in: project.node?["base"])
    return allConfigurations(with: project).map { configuration in
      let name = configuration.name
      return BuildConfiguration(
        name: name,
        target: layer(in: name, over: configuration.isDebug ? debugBase : base),
        project: project.layer(in: name, over: projectBase))
    }
  }

  /// The graph lists them in any order, so they are sorted. Unless the project names its default, that is for release.
  private func allConfigurations(with project: TuistSettings) -> [Configuration] {
    var all = configurations + project.configurations
    if all.isEmpty {
      all = ["Debug", "Release"].map { Configuration(name: $0, isDebug: $0 == "Debug", content: nil) }
    }
    let preferred = project.node?["defaultConfiguration"]?.spelling ?? "Release"
    func rank(of configuration: Configuration) -> Int {
      if configuration.name == preferred { return 0 }
      return configuration.isDebug ? 2 : 1
    }
    var seenNames: Set<String> = []
    let distinct = all.filter { seenNames.insert($0.name).inserted }
    return distinct.sorted { (rank(of: $0), $0.name) < (rank(of: $1), $1.name) }
  }

  private func layer(
    in configuration: String,
    over base: [SettingAssignment]
  ) -> BuildConfiguration.Layer {
    let content = configurations.first { $0.name == configuration }?.content
    return BuildConfiguration.Layer(
      settings: SettingsTable(merging: base + Self.entries(in: content?["settings"])),
      configFile: content?["xcconfig"]?.spelling.flatMap(paths.local))
  }

  /// A value is a text or a list, which Swift may have wrapped, as in `{"string": {"_0": "Bank"}}`.
  private static func entries(in map: Node?) -> [SettingAssignment] {
    (map?.members ?? []).map { member in
      let wrapper = member.value["string"] ?? member.value["array"]
      let value = wrapper?.members.first?.value ?? member.value
      let words = value.elements.compactMap(\.spelling)
      return SettingAssignment(key: member.key, value: value.spelling ?? words.joined(separator: " "))
    }
  }
}
