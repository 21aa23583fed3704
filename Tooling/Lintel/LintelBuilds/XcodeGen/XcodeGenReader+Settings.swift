import LintelFiles
import LintelSupport

extension XcodeGenReader {
  /// What XcodeGen would write for a target and its project in each configuration.
  func configurations(
    of target: XcodeGenSpec.Target,
    in root: SpecValue
  ) -> [BuildConfiguration] {
    let declared = root["configs"]?.pairs.map { SpecValue.plainKey($0.key) } ?? []
    let names = declared.isEmpty ? ["Debug", "Release"] : declared
    // The targets that one target's list of platforms stands for all build a product of its name.
    let productName = target.name == target.baseName ? nil : target.baseName
    return names.map { name in
      var selection = SpecSettings(configuration: name, among: names, groups: root["settingGroups"])
      let own = selection.table(of: target.value["settings"], productName: productName)
      let shared = selection.table(of: root["settings"], productName: nil)
      return BuildConfiguration(
        name: name,
        target: .init(settings: own, configFile: configFile(of: target.value, in: name)),
        project: .init(settings: shared, configFile: configFile(of: root, in: name)))
    }
  }

  private func configFile(of owner: SpecValue, in configuration: String) -> String? {
    guard let file = owner["configFiles"]?[configuration] else { return nil }
    return file.text.flatMap { index.path($0, from: file.folder) }
  }
}

/// Merges the `groups`, `base` and `configs` of a spec's settings for one configuration.
private struct SpecSettings {
  private let configuration: String
  private let allConfigurations: [String]
  private let groups: SpecValue?
  /// What each group sets. It is empty while the group is being read, which ends a circle of groups.
  private var groupEntries: [String: [SettingAssignment]] = [:]

  init(configuration: String, among allConfigurations: [String], groups: SpecValue?) {
    self.configuration = configuration
    self.allConfigurations = allConfigurations
    self.groups = groups
  }

  mutating func table(
    of settings: SpecValue?,
    productName: String?
  ) -> SettingsTable {
    let presets = productName.map { [SettingAssignment(key: "PRODUCT_NAME", value: $0)] }
    return SettingsTable(merging: entries(of: settings, presets: presets ?? [], depth: 0))
  }

  /// The entries with the one that wins last.
  ///
  /// - Parameter presets: What XcodeGen adds to `base`, where that does not set it.
  private mutating func entries(
    of settings: SpecValue?,
    presets: [SettingAssignment] = [],
    depth: Int
  ) -> [SettingAssignment] {
    guard let settings, depth < Limits.documentDepth else { return presets }
    let hasSections = ["base", "configs", "groups"].contains { settings[$0] != nil }
    guard hasSections else { return presets + Self.entries(in: settings) }
    var found = settings.texts("groups").flatMap { entries(ofGroup: $0, depth: depth + 1) }
    found += presets + Self.entries(in: settings["base"])
    for (key, value) in settings["configs"]?.pairs ?? [] where applies(SpecValue.plainKey(key)) {
      found += entries(of: value, depth: depth + 1)
    }
    return found
  }

  private mutating func entries(
    ofGroup name: String,
    depth: Int
  ) -> [SettingAssignment] {
    if let known = groupEntries[name] { return known }
    groupEntries[name] = []
    let all = entries(of: groups?[name], depth: depth)
    var seenKeys: Set<String> = []
    let winners = all.reversed().filter { seenKeys.insert($0.key).inserted }
    groupEntries[name] = winners
    return winners
  }

  /// A key of `configs` is for each configuration whose name contains it, unless it is the whole name of another.
  private func applies(_ key: String) -> Bool {
    if allConfigurations.contains(key) { return key == configuration }
    return configuration.lowercased().contains(key.lowercased())
  }

  private static func entries(in map: SpecValue?) -> [SettingAssignment] {
    (map?.pairs ?? []).map { key, value in
      let text = value.items.compactMap(\.text).joined(separator: " ")
      return SettingAssignment(key: SpecValue.plainKey(key), value: text)
    }
  }
}
