import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Finds how each target is compiled: in the Package.swift that declares it, or else in modules.yaml.
struct SettingsReader: Sendable {
  private let manifest: Manifest
  /// The hand-written packages that declare an exported module, by the path of their Package.swift.
  private let packages: [String: PackageSettings]

  init(_ manifest: Manifest, tree: SourceTree) throws {
    self.manifest = manifest
    let generatedPath = manifest.generation.package == nil ? nil : "Package.swift"
    let handWritten = tree.packageManifests.filter { path in
      Path.name(of: path) == "Package.swift" && path != generatedPath
    }
    let exported = manifest.modules.filter(\.isExported)
    let paths = exported.flatMap { module -> [String] in
      if let build = module.build, build.system == .swiftpm {
        return [build.location.file]
      }
      return Self.manifestPaths(above: module.path).filter(handWritten.contains)
    }.unique()
    let settings = try paths.parallelMap { try PackageSettings(of: $0, in: tree.index) }
    packages = Dictionary(uniqueKeysWithValues: zip(paths, settings))
  }

  /// The oldest version of each platform that all of the packages support.
  var platforms: [String: String] {
    let generatedPlatforms = manifest.generation.package?.platforms ?? []
    let generated = generatedPlatforms.map { ($0.name.asciiLowercased, $0.version) }
    let declared = packages.values.flatMap(\.platforms).map { ($0.name, $0.version) }
    return Dictionary(generated + declared) { first, second in
      let firstNumbers = first.versionNumbers ?? []
      let secondNumbers = second.versionNumbers ?? []
      return firstNumbers.lexicographicallyPrecedes(secondNumbers) ? second : first
    }
  }

  func settings(of scope: SourceScope) throws -> TargetSettings {
    let module = scope.module
    guard let build = module.build, build.system != .folders else {
      return try handWrittenSettings(of: scope) ?? listedSettings(of: scope)
    }
    guard build.system == .swiftpm else {
      throw module.notExportable(because: "lintel does not read the compiler settings in \(build.location.file)")
    }
    guard let settings = packages[build.location.file]?.targets[build.name] else {
      throw module.notExportable(because: "\(build.location.file) does not declare it on this system")
    }
    return settings
  }

  /// The settings of the target that has the module's folder, in the nearest hand-written package. If several targets
  /// have that folder, the one with the module's name is taken.
  private func handWrittenSettings(of scope: SourceScope) -> TargetSettings? {
    let module = scope.module
    let folder = scope.isTestFolder ? module.tests?.path : module.path
    let name = scope.isTestFolder ? module.testTargetName : module.targetName
    for path in Self.manifestPaths(above: module.path) {
      let targets = packages[path]?.targets ?? [:]
      let inFolder = targets.filter { $0.value.folder == folder }
      let byFolder = inFolder[name] ?? inFolder.sorted(on: \.key).first?.value
      if let settings = byFolder ?? targets[name] { return settings }
    }
    return nil
  }

  /// The settings that modules.yaml gives.
  private func listedSettings(of scope: SourceScope) throws -> TargetSettings {
    let module = scope.module
    let package = manifest.generation.package
    // Lintel's own plugin needs no export, since Bazel runs the check as a test.
    let otherPlugin = package?.plugins.first { $0.name != "LintelBuildPlugin" }
    if let plugin = otherPlugin {
      throw module.notExportable(
        because: "it uses the SwiftPM build plugin \(plugin.name)",
        remedy: "Take it out of generate.package.plugins, and commit what it generates.")
    }
    var settings = TargetSettings()
    settings.packageName = package?.name ?? "main"
    guard !scope.isTestFolder, let packaging = module.packaging else { return settings }
    settings.processedResources = packaging.resources
    settings.pkgConfig = packaging.pkgConfig
    settings.compilerFlags = packaging.conditions.map { name in
      (["-D" + name], .variable("LINTEL_" + name))
    }
    return settings
  }

  /// Where a package that holds this folder would have its manifest, nearest first.
  private static func manifestPaths(above folder: String) -> [String] {
    Path.ancestors(of: folder).map { Path.join($0, "Package.swift") }
  }
}
