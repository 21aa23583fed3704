import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Words what the user must change after a move or a cut, in build files that lintel could not edit.
///
/// Each line starts with the location in the build file, if that can be found.
struct ManualBuildSteps {
  let finder: TargetFinder
  /// The module that the change makes.
  let newModule: ModuleEntry?

  func note(declaring module: ModuleEntry, because reason: Failure?) -> String {
    let package = packageManifest(above: module.path)
    let packageFolder = Path.parent(of: package ?? "")
    let path = Path.relative(module.path, to: packageFolder) ?? module.path
    let arguments = [
      "name: \(JSON.quote(module.name))",
      "dependencies: [\(module.dependencies.map { JSON.quote($0) }.joined(separator: ", "))]",
      "path: \(JSON.quote(path))",
    ]
    let place = package ?? reason?.location?.file ?? "the build"
    return "\(place): add .target(\(arguments.joined(separator: ", ")))" + Self.clause(reason)
  }

  /// SwiftPM compiles whatever is in a target's folder, but other builds may list each file.
  func notes(
    for move: FileMove,
    destination: Module?,
    because reason: Failure? = nil,
    onlyIf isLeft: (Module) -> Bool = { _ in true }
  ) -> [String] {
    let expectations = [
      (move.module, "no longer lists \(move.path)"),
      (destination, "compiles \(move.newPath)"),
    ]
    return expectations.compactMap { module, expectation in
      guard let module, isLeft(module) else { return nil }
      let build = module.build.flatMap { $0.system == .folders ? nil : $0 }
      guard reason != nil || (build != nil && build?.system != .swiftpm) else { return nil }
      let place =
        build.map { "\($0.location.file):\($0.location.line)" } ?? reason?.location?.file
        ?? "the build"
      return "\(place): make sure that \(build?.name ?? module.targetName) \(expectation)"
        + Self.clause(reason)
    }
  }

  /// Nil if the module's build finds the dependency by itself.
  func note(for change: ManifestEditor.Edit, because reason: Failure?) throws -> String? {
    let module = try finder.manifest.requireModule(change.module)
    guard module.listsDependencies || !change.isAddition || reason != nil else { return nil }
    let target =
      change.target == newModule?.name
      ? nil : try finder.manifest.requireModule(change.target)
    let targetName = target?.targetName ?? change.target
    let name = change.isForTests ? module.testTargetName : module.targetName
    let usesSwiftPM = (module.build?.system ?? .swiftpm) == .swiftpm
    let package = usesSwiftPM ? packageManifest(above: module.path) : nil
    var entry = JSON.quote(targetName)
    if change.isAddition, let package, let path = target?.path ?? newModule?.path {
      if let targetPackage = packageManifest(above: path), targetPackage != package {
        let packageName = Path.name(of: Path.parent(of: targetPackage))
        entry = ".product(name: \(entry), package: \(JSON.quote(packageName)))"
      }
    }

    var place = "the build"
    if let location = buildFileLocation(of: change.target, in: module) {
      place = "\(location.file):\(location.line)"
    } else if let package {
      let outline = PackageOutline(try finder.index.buildText(of: package), file: package)
      let listed = change.isAddition ? nil : outline.location(of: targetName, inTarget: name)
      let location = listed ?? outline.location(ofTarget: name)
      place = location.map { "\(package):\($0.line)" } ?? package
    }
    let edit = change.isAddition ? "add \(entry) to" : "remove \(entry) from"
    return "\(place): \(edit) the dependencies of \(name)" + Self.clause(reason)
  }

  static func clause(_ reason: Failure?) -> String { reason.map { " (\($0.cause))" } ?? "" }

  /// Where a build file lists the dependency, or else where it declares the module.
  private func buildFileLocation(of dependency: String, in module: Module) -> Location? {
    let modules = finder.manifest.modules
    let listed = module.dependencies.first { modules[$0.module].name == dependency }
    let candidates = [listed?.location, module.buildFile].compactMap { $0 }
    return candidates.first { $0.file != Manifest.fileName }
  }

  private func packageManifest(above path: String) -> String? {
    finder.package(around: path).map { Path.join($0, "Package.swift") }
  }
}
