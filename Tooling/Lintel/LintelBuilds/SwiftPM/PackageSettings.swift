import LintelFiles
import LintelManifest
import LintelSupport

/// The settings of one package. The check never needs them.
package struct PackageSettings: Sendable {
  /// The settings of each target, by its name.
  package private(set) var targets: [String: TargetSettings] = [:]
  /// The oldest version of each platform, by SwiftPM's names, such as `macos`.
  package let platforms: [(name: String, version: String)]

  package init(of manifest: String, in index: FileIndex) throws {
    let outline = PackageOutline(try index.buildText(of: manifest), file: manifest)
    let document = try PackageDump.document(of: manifest, outline: outline, in: index)
    let dump = PackageDump(document, of: manifest, in: index)
    platforms = document.elements(of: "platforms").map {
      ($0["platformName"]?.spelling ?? "", $0["version"]?.spelling ?? "")
    }
    for (node, target) in zip(document.elements(of: "targets"), dump.targets) {
      var settings = TargetSettings(node, in: document)
      settings.folder = TargetLocator(index: index).folder(of: target, in: dump)
      targets[target.name] = settings
    }
  }
}

extension TargetSettings {
  fileprivate init(_ target: Node, in package: Node) {
    if target["packageAccess"]?.spelling == "true" { packageName = package["name"]?.spelling }
    pkgConfig = target["pkgConfig"]?.spelling
    let settings = target.elements(of: "settings")
    if !settings.contains(where: { $0["kind"]?["swiftLanguageMode"] != nil }) {
      compilerFlags.append((["-swift-version", Self.languageMode(of: package)], .always))
    }
    compilerFlags.append((["-DSWIFT_PACKAGE"], .always))
    for setting in settings { add(setting: setting) }
    for resource in target.elements(of: "resources") { add(resource: resource) }
    for form in target.elements(of: "dependencies").flatMap(\.members) {
      // The condition is the last field of each form of a dependency.
      let fields = form.value.elements
      guard let name = fields.first?.spelling else { continue }
      let condition = condition(of: fields.last)
      guard condition != .always else { continue }
      dependencyConditions[name] = condition
    }
    if !target.elements(of: "pluginUsages").isEmpty {
      unsupported.append("a SwiftPM build plugin")
    }
    let traits = package.elements(of: "traits")
    if traits.contains(where: { $0["name"]?.spelling == "default" }) {
      unsupported.append("a package's default traits")
    }
  }

  /// The newest mode that the package lists, or else that of its tools version.
  private static func languageMode(of package: Node) -> String {
    let listed = package.elements(of: "swiftLanguageVersions").compactMap(\.spelling)
    if let newest = listed.max() { return newest }
    let tools = package["toolsVersion"]?["_version"]?.spelling ?? ""
    return tools.hasPrefix("4.2") ? "4.2" : String(tools.prefix { $0 != "." })
  }

  private mutating func add(setting: Node) {
    let tool = setting["tool"]?.spelling
    guard let kind = setting["kind"]?.members.first else { return }
    let values = kind.value.members.flatMap {
      $0.value.spelling.map { [$0] } ?? $0.value.elements.compactMap(\.spelling)
    }
    guard let flags = Self.flags(for: kind.key, values), tool != "cxx" else {
      return unsupported.append("the setting \(kind.key)")
    }
    let condition = condition(of: setting["condition"])
    switch tool {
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

  private mutating func add(resource: Node) {
    guard let path = resource["path"]?.spelling else { return }
    guard let rule = resource["rule"]?.members.first else { return }
    switch rule.key {
    case "copy": copiedResources.append(path)
    case "process" where rule.value.members.isEmpty: processedResources.append(path)
    default: unsupported.append("the rule of the resource \(path)")
    }
  }

  private mutating func condition(of node: Node?) -> Condition {
    let platforms = node?.elements(of: "platformNames").compactMap(\.spelling) ?? []
    let configuration = node?["config"]?.spelling
    if node?.elements(of: "traits").isEmpty == false {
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
