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
    dependencies = XcodeDependencies(
      project: project,
      index: index,
      localPackages: index.localPackageIdentities)
    configFiles = ConfigFiles(index: index)
    synchronized = SynchronizedFolders(project: project, index: index)
  }

  func read(_ id: PropertyValue) throws -> ReadResult {
    let object = project.object(id)
    guard let object, let name = object["name"]?.text, !name.isEmpty else {
      let problem = "the target \(id.text ?? "") is not among its objects, or has no name"
      throw Failure.damaged(problem, at: id.location)
    }
    // An aggregate or external target compiles nothing.
    guard object["isa"]?.equals("PBXNativeTarget") == true else { return ReadResult() }
    var result = ReadResult()
    var target = BuildTarget(
      system: .xcode,
      name: name,
      type: ModuleType(product: object["productType"]?.text ?? ""),
      at: object.location,
      project: project.path)
    // Xcode finds dependencies by itself, and Swift links what it imports.
    target.linking = .implicit
    target.inputs = [object.location.file]
    let settings = try settings(of: object, named: name)
    let products = target.applyNames(from: settings, notes: &result.notes)
    if target.type == .library { noteMissingConfigFiles(of: object, in: &result) }
    let phases = project.objects(object["buildPhases"])
    for phase in phases { addFiles(of: phase, to: &target, in: &result) }
    try synchronized.addFiles(ofTarget: object, phases: phases, to: &target)
    target.sortFilesAndInferFolder()

    let nameAndID = [name, id.text ?? ""]
    let ownKeys = nameAndID.map { TargetKey.target($0, project: project.path) }
    let keys = ownKeys + products.map(TargetKey.builtFile)
    let testSettings = target.type == .test ? settings.first : nil
    let references = dependencies.references(
      of: object, phases: phases, testSettings: testSettings)
    result.targets = [
      TargetDeclaration(target: target, keys: keys, references: references)
    ]
    return result
  }

  /// The settings of each configuration, with the default one first.
  private func settings(
    of target: PropertyValue,
    named name: String
  ) throws -> [BuildSettings] {
    let owners = [target, project.root]
    let lists = owners.map { project.object($0["buildConfigurationList"]) }
    let configurations = lists.map { project.objects($0?["buildConfigurations"]) }
    let all = configurations.joined().compactMap { $0["name"]?.text }
    let defaults = lists.compactMap { $0?["defaultConfigurationName"]?.text }
    let projectName = Path.stem(of: project.path)
    return try (defaults.filter(all.contains) + all).unique().map { wanted in
      let matching = configurations.compactMap { $0.first { $0["name"]?.text == wanted } }
      let levels = try matching.flatMap(levels(of:))
      return BuildSettings(levels: levels, targetName: name, projectName: projectName)
    }
  }

  /// A configuration's own settings, and then those of its xcconfig.
  private func levels(of configuration: PropertyValue) throws -> [BuildSettings.Level] {
    let settings = configuration["buildSettings"]
    let own: BuildSettings.Level = { settings?[setting: $0]?.text }
    return try [own] + configFiles.levels(at: configFile(of: configuration))
  }

  /// A missing xcconfig could give the module another name. Those that CocoaPods generates never do.
  private func noteMissingConfigFiles(
    of target: PropertyValue,
    in result: inout ReadResult
  ) {
    let list = project.object(target["buildConfigurationList"])
    for configuration in project.objects(list?["buildConfigurations"]) {
      guard let file = configFile(of: configuration), index.existing(file) == nil,
        !file.contains("Target Support Files/")
      else { continue }
      result.note("\(file) is not there, so a module name that it sets is not known", at: target.location)
    }
  }

  private func configFile(of configuration: PropertyValue) -> String? {
    if let file = project.object(configuration["baseConfigurationReference"]) {
      return project.path(of: file)
    }
    // A file in a synchronized folder has no object of its own.
    let anchor = project.object(configuration["baseConfigurationReferenceAnchor"])
    guard let folder = anchor.flatMap(project.path) else { return nil }
    let relativePath = configuration["baseConfigurationReferenceRelativePath"]?.text
    return relativePath.flatMap { index.path($0, from: folder) }
  }

  private func addFiles(
    of phase: PropertyValue,
    to target: inout BuildTarget,
    in result: inout ReadResult
  ) {
    let isCompiled = phase.isCompiledPhase
    for buildFile in project.objects(phase["files"]) {
      guard let reference = project.object(buildFile["fileRef"]) else { continue }
      guard let path = project.path(of: reference) else {
        guard isCompiled, let name = reference["path"]?.text else { continue }
        guard name.hasSuffix(".swift") else { continue }
        result.note("\(name) of \(target.name) is not in the repository, so it is not checked", at: reference.location)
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
    guard let isa = self["isa"] else { return false }
    return isa.equals("PBXSourcesBuildPhase") || isa.equals("PBXHeadersBuildPhase")
  }
}
