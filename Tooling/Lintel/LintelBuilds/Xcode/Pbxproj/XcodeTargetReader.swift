import LintelFiles
import LintelSupport

/// Reads the names, files and dependencies of each native target of one project.pbxproj.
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
    synchronized = SynchronizedFolders(project.synchronizedFolders, index: index)
  }

  func read(_ id: PropertyValue) throws -> ReadResult {
    let object = project.object(id)
    guard let object, let name = object["name"]?.text, !name.isEmpty else {
      let problem = "the target \(id.text ?? "") is not among its objects, or has no name"
      throw Failure.damaged(problem, at: id.location)
    }
    switch object["isa"]?.text ?? "" {
    case "PBXNativeTarget": return try readNative(object, name: name, id: id.text ?? "")
    // These compile nothing.
    case "PBXAggregateTarget", "PBXLegacyTarget": return ReadResult()
    case let kind: throw object.unknown("kind of target", kind)
    }
  }

  private func readNative(
    _ target: PropertyValue,
    name: String,
    id: String
  ) throws -> ReadResult {
    var builder = XcodeTargetBuilder(
      name: name,
      id: id,
      productType: target["productType"]?.text ?? "",
      at: target.location,
      project: project.path)
    try builder.apply(configurations(of: target), with: resolver)
    builder.add(dependencies.listed(in: target))
    for phase in project.objects(target["buildPhases"]) { addFiles(of: phase, to: &builder) }
    try builder.addFiles(of: synchronized, forTarget: id)
    return builder.finish()
  }

  /// What the target and the project set in each configuration, with the default one first.
  func configurations(of target: PropertyValue) -> [BuildConfiguration] {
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
    to builder: inout XcodeTargetBuilder
  ) {
    let kind = BuildPhaseKind(ofObject: phase)
    for id in phase["files"]?.elements ?? [] {
      guard let buildFile = project.object(id) else { continue }
      guard let reference = project.object(buildFile["fileRef"]) else {
        if kind == .linked { builder.add(dependencies.product(in: buildFile, at: id.location)) }
        continue
      }
      var file = project.file(reference)
      if kind == .linked {
        builder.add(dependencies.linked(file, reference: reference, at: id.location))
      }
      file.variants = reference["children"].map { project.objects($0).compactMap(project.path(of:)) }
      builder.add(file, to: kind, at: reference.location, in: index)
    }
  }
}
