import LintelFiles
import LintelManifest
import LintelSupport

/// Reads the names, files and dependencies of each native target of one project.
struct XcodeTargetReader: Sendable {
  private let project: XcodeProject
  private let index: FileIndex
  private let configFiles: ConfigFiles
  private let synchronized: SynchronizedFolders

  init(project: XcodeProject, index: FileIndex) {
    self.project = project
    self.index = index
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
    let phases = project.objects(object["buildPhases"])
    for phase in phases { addFiles(of: phase, to: &target, in: &reading) }
    try synchronized.addFiles(ofTarget: object, phases: phases, to: &target)
    target.settleFolder()

    let keys =
      [name, id.text ?? ""].map { TargetKey.target($0, project: project.path) } + products.map(TargetKey.builtFile)
    let references =
      declaredDependencies(of: object) + linkedProducts(in: phases)
      + hosts(in: target.type == .test ? settings : [], at: object.location)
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

  private func declaredDependencies(of target: PropertyValue) -> [TargetDeclaration.Reference] {
    let targets = (target["dependencies"]?.elements ?? []).compactMap { id -> TargetDeclaration.Reference? in
      guard let dependency = project.object(id) else { return nil }
      if let product = project.object(dependency["productRef"]) { return packageProduct(product, at: id.location) }
      if let own = dependency["target"]?.text {
        return TargetDeclaration.Reference(keys: [.target(own, project: project.path)], location: id.location)
      }
      return project.object(dependency["targetProxy"]).map {
        TargetDeclaration.Reference(keys: keys(ofProxy: $0), location: id.location)
      }
    }
    let products = (target["packageProductDependencies"]?.elements ?? []).compactMap { id in
      project.object(id).flatMap { packageProduct($0, at: id.location) }
    }
    return targets + products
  }

  /// The frameworks and libraries that it links, and that the same build makes.
  private func linkedProducts(in phases: [PropertyValue]) -> [TargetDeclaration.Reference] {
    let ids = phases.filter { $0["isa"]?.equals("PBXFrameworksBuildPhase") == true }.flatMap {
      $0["files"]?.elements ?? []
    }
    return ids.compactMap { id in
      guard let buildFile = project.object(id) else { return nil }
      if let product = project.object(buildFile["productRef"]) { return packageProduct(product, at: id.location) }
      guard let file = project.object(buildFile["fileRef"]), let path = file["path"]?.text else { return nil }
      let name = TargetKey.name(ofBuiltFile: path)
      guard file["sourceTree"]?.equals("BUILT_PRODUCTS_DIR") == true else {
        return path.contains("DerivedData/")
          ? TargetDeclaration.Reference(keys: [.builtFile(name)], location: id.location) : nil
      }
      let remote = project.object(file["remoteRef"]).map(keys(ofProxy:)) ?? []
      return TargetDeclaration.Reference(
        keys: remote + [.builtFile(name)], location: id.location, fallback: .listed(name))
    }
  }

  /// The app that a test runs in.
  private func hosts(in settings: [BuildSettings], at location: Location) -> [TargetDeclaration.Reference] {
    guard let settings = settings.first else { return [] }
    let app = Path.components(of: settings.value(of: "TEST_HOST").text).first { $0.hasSuffix(".app") }
    let tested = settings.value(of: "TEST_TARGET_NAME").text
    let keys =
      (app.map { [TargetKey.builtFile(Path.stem(of: $0))] } ?? [])
      + (tested.isEmpty ? [] : [.target(tested, project: project.path)])
    return keys.isEmpty ? [] : [TargetDeclaration.Reference(keys: keys, location: location, isImplied: true)]
  }

  private func keys(ofProxy proxy: PropertyValue) -> [TargetKey] {
    let portal = project.object(proxy["containerPortal"])
    let path = portal?.index == project.root.index ? project.path : portal.flatMap(project.path).flatMap(index.existing)
    guard let path else { return [] }
    return [proxy["remoteGlobalIDString"], proxy["remoteInfo"]].compactMap { $0?.text }.map {
      .target($0, project: path)
    }
  }

  private func packageProduct(_ product: PropertyValue, at location: Location) -> TargetDeclaration.Reference? {
    guard let written = product["productName"]?.text else { return nil }
    let name = written.hasPrefix("plugin:") ? String(written.dropFirst(7)) : written
    guard let address = project.object(product["package"])?["repositoryURL"]?.text else {
      return TargetDeclaration.Reference(keys: [.anyProduct(name)], location: location, fallback: .listed(name))
    }
    return TargetDeclaration.Reference(remoteProduct: name, from: address, at: location)
  }
}

extension PropertyValue {
  /// Whether this build phase gives its files to the compiler.
  var isCompiledPhase: Bool {
    self["isa"].map { $0.equals("PBXSourcesBuildPhase") || $0.equals("PBXHeadersBuildPhase") } == true
  }
}

extension TargetKey {
  /// `Core` for `Core.framework` and for `libCore.a`.
  static func name(ofBuiltFile path: String) -> String {
    let stem = Path.stem(of: path)
    return stem.hasPrefix("lib") && !path.hasSuffix("framework") ? String(stem.dropFirst(3)) : stem
  }
}

extension TargetDeclaration.Reference {
  /// A product of a remote package. A local package whose folder has the same name overrides it.
  init(remoteProduct name: String, from address: String, at location: Location) {
    self.init(
      keys: [.productOfIdentity(name, identity: packageIdentity(of: address))], location: location,
      fallback: .external(name))
  }
}
