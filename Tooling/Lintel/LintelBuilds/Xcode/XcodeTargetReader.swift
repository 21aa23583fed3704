import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the names, files and dependencies of each native target of one project.
struct XcodeTargetReader: Sendable {
  private let project: XcodeProject
  private let index: FileIndex
  private let configFiles: ConfigFiles
  private let synchronized: SynchronizedFolders
  private let dependencies: XcodeDependencies

  init(project: XcodeProject, index: FileIndex) {
    self.project = project
    self.index = index
    dependencies = XcodeDependencies(project: project, index: index, localPackages: index.localPackageIdentities)
    configFiles = ConfigFiles(index: index)
    synchronized = SynchronizedFolders(project: project, index: index)
  }

  func read(_ id: PropertyValue) throws -> Reading {
    guard let object = project.object(id), let name = object["name"]?.text, !name.isEmpty else {
      throw Failure.damaged("the target \(id.text ?? "") is not among its objects, or has no name", at: id.location)
    }
    // An aggregate or external target compiles nothing.
    guard object["isa"]?.equals("PBXNativeTarget") == true else { return Reading() }
    var reading = Reading()
    var target = BuildTarget(
      system: .xcode, name: name, type: ModuleType(product: object["productType"]?.text ?? ""), at: object.location,
      project: project.path)
    // Xcode finds dependencies by itself, and Swift links what it imports.
    target.linking = .implicit
    target.inputs = [object.location.file]
    let settings = try settings(of: object, named: name)
    let products = target.takeNames(from: settings, notes: &reading.notes)
    if target.type == .library { noteMissingConfigFiles(of: object, in: &reading) }
    let phases = project.objects(object["buildPhases"])
    for phase in phases { addFiles(of: phase, to: &target, in: &reading) }
    try synchronized.addFiles(ofTarget: object, phases: phases, to: &target)
    target.settleFolder()

    let keys =
      [name, id.text ?? ""].map { TargetKey.target($0, project: project.path) } + products.map(TargetKey.builtFile)
    let references = dependencies.references(
      of: object, phases: phases, testSettings: target.type == .test ? settings.first : nil)
    reading.targets = [TargetDeclaration(target: target, keys: keys, references: references)]
    return reading
  }

  /// The settings of each configuration, with the default one first.
  private func settings(of target: PropertyValue, named name: String) throws -> [BuildSettings] {
    let lists = [target, project.root].map { project.object($0["buildConfigurationList"]) }
    let configurations = lists.map { project.objects($0?["buildConfigurations"]) }
    let all = configurations.joined().compactMap { $0["name"]?.text }
    let preferred = lists.compactMap { $0?["defaultConfigurationName"]?.text }.filter(all.contains)
    return try (preferred + all).unique().map { wanted in
      let levels = try configurations.compactMap { $0.first { $0["name"]?.text == wanted } }.flatMap { configuration in
        let own = configuration["buildSettings"]
        return try [{ own?[setting: $0]?.text }] + configFiles.levels(at: configFile(of: configuration))
      }
      return BuildSettings(levels: levels, targetName: name, projectName: Path.stem(of: project.path))
    }
  }

  /// One of them could give the module another name. CocoaPods writes its own, and those never do.
  private func noteMissingConfigFiles(of target: PropertyValue, in reading: inout Reading) {
    for configuration in project.objects(project.object(target["buildConfigurationList"])?["buildConfigurations"]) {
      guard let file = configFile(of: configuration), index.existing(file) == nil,
        !file.contains("Target Support Files/")
      else { continue }
      reading.note("\(file) is not there, so a module name that it sets is not known", at: target.location)
    }
  }

  private func configFile(of configuration: PropertyValue) -> String? {
    if let file = project.object(configuration["baseConfigurationReference"]) { return project.path(of: file) }
    // A file in a synchronized folder has no object of its own.
    guard let anchor = project.object(configuration["baseConfigurationReferenceAnchor"]).flatMap(project.path) else {
      return nil
    }
    return configuration["baseConfigurationReferenceRelativePath"]?.text.flatMap { index.path($0, from: anchor) }
  }

  private func addFiles(of phase: PropertyValue, to target: inout BuildTarget, in reading: inout Reading) {
    let isCompiled = phase.isCompiledPhase
    for buildFile in project.objects(phase["files"]) {
      guard let reference = project.object(buildFile["fileRef"]) else { continue }
      guard let path = project.path(of: reference) else {
        guard isCompiled, let name = reference["path"]?.text, name.hasSuffix(".swift") else { continue }
        reading.note("\(name) of \(target.name) is not in the repository, so it is not checked", at: reference.location)
        continue
      }
      if let variants = reference["children"] {
        target.inputs += project.objects(variants).compactMap(project.path)
      } else if isCompiled {
        target.addFile(path, in: index)
      } else {
        target.inputs.append(path)
      }
    }
  }
}

extension PropertyValue {
  /// Whether this build phase gives its files to the compiler.
  var isCompiledPhase: Bool {
    self["isa"].map { $0.equals("PBXSourcesBuildPhase") || $0.equals("PBXHeadersBuildPhase") } == true
  }
}
