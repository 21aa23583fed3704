import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// Finds how each target is compiled: in the Package.swift that declares it, or else in modules.yaml.
struct SettingsReader: Sendable {
  private let manifest: Manifest
  /// The hand-kept packages that declare an exported module, by the path of their Package.swift.
  private let packages: [String: PackageSettings]

  init(_ manifest: Manifest, tree: SourceTree) throws {
    self.manifest = manifest
    let handKept = tree.packageManifests.filter { path in
      Path.name(of: path) == "Package.swift" && !(manifest.generation.package != nil && path == "Package.swift")
    }
    let paths = manifest.modules.filter(\.isExported).flatMap { module -> [String] in
      if let build = module.build, build.system == .swiftpm { return [build.location.file] }
      return Self.manifestPaths(above: module.path).filter(handKept.contains)
    }.unique()
    let settings = try paths.parallelMap { try PackageSettings(of: $0, in: tree.index) }
    packages = Dictionary(uniqueKeysWithValues: zip(paths, settings))
  }

  /// The oldest version of each platform that all of the packages support.
  var platforms: [String: String] {
    let generated = (manifest.generation.package?.platforms ?? []).map { ($0.name.asciiLowercased, $0.version) }
    let declared = packages.values.flatMap(\.platforms).map { ($0.name, $0.version) }
    return Dictionary(generated + declared) { first, second in
      (first.versionNumbers ?? []).lexicographicallyPrecedes(second.versionNumbers ?? []) ? second : first
    }
  }

  func settings(of scope: SourceScope) throws -> TargetSettings {
    let module = scope.module
    guard let build = module.build, build.system != .folders else {
      return try handKeptSettings(of: scope) ?? listedSettings(of: scope)
    }
    guard build.system == .swiftpm else {
      throw module.notExportable(because: "lintel does not read the compiler settings in \(build.location.file)")
    }
    guard let settings = packages[build.location.file]?.targets[build.name] else {
      throw module.notExportable(because: "\(build.location.file) does not declare it on this system")
    }
    return settings
  }

  /// A listed module is the target that has its folder, in the nearest package. Its name settles a tie.
  private func handKeptSettings(of scope: SourceScope) -> TargetSettings? {
    let module = scope.module
    let folder = scope.isTestFolder ? module.tests?.path : module.path
    let name = scope.isTestFolder ? module.testTargetName : module.targetName
    for path in Self.manifestPaths(above: module.path) {
      let targets = packages[path]?.targets ?? [:]
      let inFolder = targets.filter { $0.value.folder == folder }
      if let settings = inFolder[name] ?? inFolder.sorted(on: \.key).first?.value ?? targets[name] { return settings }
    }
    return nil
  }

  private func listedSettings(of scope: SourceScope) throws -> TargetSettings {
    let module = scope.module
    let package = manifest.generation.package
    // The check runs as a test instead of Lintel's own plugin.
    if let plugin = package?.plugins.first(where: { $0.name != "LintelBuildPlugin" }) {
      throw module.notExportable(
        because: "it uses the SwiftPM build plugin \(plugin.name)",
        remedy: "Take it out of generate.package.plugins, and commit what it generates.")
    }
    var settings = TargetSettings()
    settings.packageName = package?.name ?? "main"
    guard !scope.isTestFolder, let packaging = module.packaging else { return settings }
    settings.processedResources = packaging.resources
    settings.pkgConfig = packaging.pkgConfig
    settings.compilerFlags = packaging.conditions.map { (["-D" + $0], .variable("LINTEL_" + $0)) }
    return settings
  }

  /// Where a package that holds this folder would have its manifest, nearest first.
  private static func manifestPaths(above folder: String) -> [String] {
    Path.ancestors(of: folder).map { Path.join($0, "Package.swift") }
  }
}
