import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the names, files and dependencies of each native target of one project.
struct XcodeTargetReader: Sendable {
  private let project: XcodeProject
  private let index: FileIndex
  private let resolver: SettingsResolver
  private let synchronized: SynchronizedFolders
  private let dependencies: XcodeDependencies

  init(project: XcodeProject, index: FileIndex) {
    self.project = project
    self.index = index
    dependencies = XcodeDependencies(
      project: project,
      index: index,
      localPackages: index.localPackageIdentities)
    let projectName = Path.stem(of: project.path)
    resolver = SettingsResolver(projectName: projectName, folder: project.folder, index: index)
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
    let settings = try resolver.apply(configurations(of: object), to: &target, notes: &result.notes)
    let products = settings.map { [$0.text(of: "PRODUCT_NAME")] } ?? []
    let phases = project.objects(object["buildPhases"])
    for phase in phases { addFiles(of: phase, to: &target, in: &result) }
    try synchronized.addFiles(ofTarget: object, phases: phases, to: &target)
    target.sortFilesAndInferFolder()

    let nameAndID = [name, id.text ?? ""]
    let ownKeys = nameAndID.map { TargetKey.target($0, project: project.path) }
    let keys = ownKeys + products.map(TargetKey.builtFile)
    let testSettings = target.type == .test ? settings : nil
    let references = dependencies.references(
      of: object, phases: phases, testSettings: testSettings)
    result.targets = [
      TargetDeclaration(target: target, keys: keys, references: references)
    ]
    return result
  }

  /// What the target and the project set in each configuration, with the default one first.
  private func configurations(of target: PropertyValue) -> [BuildConfiguration] {
    let lists = [target, project.root].map { project.object($0["buildConfigurationList"]) }
    let own = layers(in: lists[0])
    let shared = layers(in: lists[1])
    let names = (own + shared).map(\.name)
    let defaults = lists.compactMap { $0?["defaultConfigurationName"]?.text }
    return (defaults.filter(names.contains) + names).unique().map { name in
      BuildConfiguration(
        name: name,
        target: own.first { $0.name == name }?.layer ?? .init(),
        project: shared.first { $0.name == name }?.layer ?? .init())
    }
  }

  private func layers(in list: PropertyValue?) -> [(name: String, layer: BuildConfiguration.Layer)] {
    project.objects(list?["buildConfigurations"]).compactMap { configuration in
      guard let name = configuration["name"]?.text else { return nil }
      let layer = BuildConfiguration.Layer(
        settings: configuration["buildSettings"],
        configFile: configFile(of: configuration))
      return (name, layer)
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
