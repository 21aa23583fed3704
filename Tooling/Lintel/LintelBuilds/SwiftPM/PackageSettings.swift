import LintelFiles

/// The settings of one package. The check never needs them.
package struct PackageSettings: Sendable {
  /// The settings of each target, by its name.
  package private(set) var targets: [String: TargetSettings] = [:]
  /// The oldest version of each platform, by SwiftPM's names, such as `macos`.
  package let platforms: [(name: String, version: String)]

  package init(of manifest: String, in index: FileIndex) throws {
    let document = try index.dump(of: manifest)
    let dump = PackageDump(document, of: manifest, in: index)
    platforms = (document.platforms ?? []).map { ($0.platformName, $0.version ?? "") }
    for (dumped, target) in zip(document.targets, dump.targets) {
      var settings = TargetSettings(dumped, in: document)
      settings.folder = TargetLocator(index: index).folder(of: target, in: dump)
      targets[target.name] = settings
    }
  }
}

extension DumpedPackage {
  /// The newest mode that the package lists, or else that of its tools version.
  var languageMode: String {
    if let listed = swiftLanguageVersions?.max() { return listed }
    let tools = toolsVersion?.version ?? ""
    return tools.hasPrefix("4.2") ? "4.2" : String(tools.prefix { $0 != "." })
  }
}

extension TargetSettings {
  fileprivate init(_ target: DumpedTarget, in package: DumpedPackage) {
    if target.packageAccess == true { packageName = package.name }
    pkgConfig = target.pkgConfig
    let settings = target.settings ?? []
    if !settings.contains(where: { $0.kind.name == "swiftLanguageMode" }) {
      compilerFlags.append((["-swift-version", package.languageMode], .always))
    }
    compilerFlags.append((["-DSWIFT_PACKAGE"], .always))
    for setting in settings { add(setting: setting) }
    for resource in target.resources ?? [] { add(resource: resource) }
    for dependency in target.dependencies {
      let condition = condition(of: dependency.condition)
      if condition != .always { dependencyConditions[dependency.name] = condition }
    }
    if target.pluginUsages?.isEmpty == false {
      unsupported.append("a SwiftPM build plugin")
    }
    if package.traits?.contains(where: { $0.name == "default" }) == true {
      unsupported.append("a package's default traits")
    }
  }

  private mutating func add(setting: DumpedTarget.Setting) {
    let kind = setting.kind
    guard let flags = Self.flags(for: kind.name, kind.values), setting.tool != "cxx" else {
      return unsupported.append("the setting \(kind.name)")
    }
    let condition = condition(of: setting.condition)
    switch setting.tool {
    case "linker": linkerFlags.append((flags, condition))
    case "c": compilerFlags.append((flags.flatMap { ["-Xcc", $0] }, condition))
    default: compilerFlags.append((flags, condition))
    }
  }

  private static func flags(for kind: String, _ values: [String]) -> [String]? {
    let value = values.first ?? ""
    switch kind {
    case "define": return ["-D" + value]
    case "unsafeFlags": return values
    case "enableUpcomingFeature": return ["-enable-upcoming-feature", value]
    case "enableExperimentalFeature": return ["-enable-experimental-feature", value]
    case "swiftLanguageMode": return ["-swift-version", value]
    case "interoperabilityMode": return value == "Cxx" ? ["-cxx-interoperability-mode=default"] : []
    case "strictMemorySafety": return ["-strict-memory-safety"]
    case "defaultIsolation": return ["-default-isolation", value]
    case "treatAllWarnings": return [value == "error" ? "-warnings-as-errors" : "-no-warnings-as-errors"]
    case "treatWarning": return [values.last == "error" ? "-Werror" : "-Wwarning", value]
    case "linkedLibrary": return ["-l" + value]
    case "linkedFramework": return ["-Wl,-framework," + value]
    default: return nil
    }
  }

  private mutating func add(resource: DumpedTarget.Resource) {
    let path = resource.path
    switch resource.rule.name {
    case "copy": copiedResources.append(path)
    case "process" where resource.rule.values.isEmpty: processedResources.append(path)
    default: unsupported.append("the rule of the resource \(path)")
    }
  }

  private mutating func condition(of dumped: DumpedTarget.Condition?) -> Condition {
    let platforms = dumped?.platformNames ?? []
    let configuration = dumped?.config
    if dumped?.traits?.isEmpty == false {
      unsupported.append("a condition on a trait")
    }
    guard let configuration else {
      return platforms.isEmpty ? .always : .platforms(platforms)
    }
    if !platforms.isEmpty {
      unsupported.append("a condition on both a platform and a configuration")
    }
    return .configuration(configuration)
  }
}
