import LintelFiles
import LintelSupport

/// Reads the targets of one project.xcproj. Apple's xcode-project-format package defines the format.
struct JSONProject: Sendable {
  let targets: [PropertyValue]
  let tree: JSONFileTree
  private let root: PropertyValue
  /// The .xcodeproj folder, from the root.
  private let path: String
  private let index: FileIndex
  private let resolver: SettingsResolver
  private let folders: SynchronizedFolders
  private let dependencies: JSONDependencies
  /// The project's configurations with their xcconfig files. The default one comes first.
  private var configurations: [(name: String, file: String?)] = []

  init(_ root: PropertyValue, at path: String, in index: FileIndex) throws {
    // Xcode lists a capability when a reader without it would misread the file.
    if let capability = try root.list("required-capabilities").first {
      throw capability.unknown("required capability", try capability.requireText())
    }
    self.root = root
    self.path = path
    self.index = index
    let folder = Path.parent(of: path)
    targets = try root.list("targets")
    let known = try JSONTargets(targets)
    tree = try JSONFileTree(of: root, targets: known, projectFolder: folder, in: index)
    resolver = SettingsResolver(projectName: Path.stem(of: path), folder: folder, index: index)
    folders = SynchronizedFolders(tree.folders, index: index)
    dependencies = try JSONDependencies(of: root, at: path, targets: known, tree: tree, in: index)

    let listed = try root.list("configurations").map(configuration(in:))
    let defaultName = try root["default-configuration"]?.requireText() ?? listed.first?.name ?? "Release"
    let preferred = listed.first { $0.name == defaultName } ?? (defaultName, nil)
    configurations = [preferred] + listed.filter { $0.name != defaultName }
  }

  /// The URL of each remote package.
  static func packageAddresses(in root: PropertyValue) throws -> [PropertyValue] {
    try root.list("packages").compactMap { package in
      switch try package.requireText("kind") {
      case "remote": return try package.require("repository")
      case "local": return nil
      case let kind: throw package.unknown("kind of package", kind)
      }
    }
  }

  func read(_ target: PropertyValue) throws -> ReadResult {
    switch try target["kind"]?.requireText() ?? "native" {
    case "native": return try readNative(target)
    // These compile nothing.
    case "aggregate", "external-build-system": return ReadResult()
    case let kind: throw target.unknown("kind of target", kind)
    }
  }

  private func readNative(_ target: PropertyValue) throws -> ReadResult {
    let name = try target.requireText("name")
    let productType = try (target["product-type"] ?? target["full-product-type"])?.requireText()
    var builder = XcodeTargetBuilder(
      name: name,
      id: target["id"]?.text ?? name,
      productType: productType ?? "",
      at: target.location,
      project: path)
    try builder.apply(configurations(of: target), with: resolver)
    let members = tree.members[name] ?? []
    for member in members {
      builder.add(member.file, to: member.phase, at: member.value.location, in: index)
    }
    try builder.addFiles(of: folders, forTarget: name)
    builder.add(try dependencies.references(of: target, named: name, members: members))
    if let host = target["test-host-target"] {
      builder.addHost([.target(try host.requireText(), project: path)], at: host.location)
    }
    return builder.finish()
  }

  /// One dictionary has the settings of all configurations, which its keys tell apart by conditions.
  private func configurations(of target: PropertyValue) throws -> [BuildConfiguration] {
    let ownSettings = try target["build-settings"]?.requireObject()
    let sharedSettings = try root["build-settings"]?.requireObject()
    let specialized = try target.list("specialized-configurations").map(configuration(in:))
    return (configurations + specialized).map(\.name).unique().map { name in
      BuildConfiguration(
        name: name,
        target: .init(settings: ownSettings, configFile: specialized.first { $0.name == name }?.file),
        project: .init(settings: sharedSettings, configFile: configurations.first { $0.name == name }?.file))
    }
  }

  /// A configuration with no xcconfig is only its name.
  private func configuration(in value: PropertyValue) throws -> (name: String, file: String?) {
    let name = try value.text ?? value.requireText("name")
    return (name, try value["file"].flatMap(tree.path(ofConfigFile:)))
  }
}
