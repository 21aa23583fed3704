import LintelFiles
import LintelManifest
import LintelSupport

/// Reads an XcodeGen spec, without generating its project.
struct XcodeGenReader: BuildReader {
  let index: FileIndex
  let localPackages: Set<String>
  private let configFiles: ConfigFiles

  init(index: FileIndex) {
    self.index = index
    localPackages = index.localPackageIdentities
    configFiles = ConfigFiles(index: index)
  }

  func read(_ path: String) throws -> Reading {
    let spec = try XcodeGenSpec(at: path, in: index)
    let projectName = spec.root["name"]?.text ?? Path.name(of: Path.parent(of: path))
    // Other specs and projects know it by the project that it generates.
    let project = Path.join(Path.parent(of: path), projectName + ".xcodeproj")
    var reading = Reading(notes: spec.notes)
    for declared in try spec.targets where declared.value["legacy"] == nil {
      let value = declared.value
      var target = BuildTarget(
        system: .xcodegen, name: declared.name, type: ModuleType(product: value["type"]?.text ?? ""),
        at: declared.location, project: project)
      target.linking = .transitive
      target.inputs = spec.files
      let settings = try settings(of: declared, in: spec.root, projectName: projectName)
      let products = target.takeNames(from: settings, notes: &reading.notes)
      for source in value["sources"]?.items ?? [] { try add(source, to: &target, in: &reading) }
      target.settleFolder()
      let references = (value["dependencies"]?.items ?? []).flatMap {
        self.references(for: $0, in: spec.root, project: project)
      }
      let keys = [TargetKey.target(declared.name, project: project)] + products.map(TargetKey.builtFile)
      reading.targets.append(TargetDeclaration(target: target, keys: keys, references: references))
    }
    reading.references = (spec.root["projectReferences"]?.pairs ?? []).compactMap { source(ofReferenced: $0.value) }
    return reading
  }

  private func add(_ source: SpecValue, to target: inout BuildTarget, in reading: inout Reading) throws {
    guard let written = source.text ?? source["path"]?.text else { return }
    guard !written.contains("$"), let wanted = index.path(written, from: source.folder) else {
      let cause = written.contains("$") ? "has a variable that is not set" : "is outside the repository"
      return reading.note("\(written) of \(target.name) \(cause), so it is not checked", at: source.location)
    }
    guard let path = index.existing(wanted) else {
      if source["optional"]?.flag != true { target.missing.append(wanted) }
      return
    }
    target.inputs.append(path)
    let phase = source["buildPhase"].map { $0.text ?? "copyFiles" } ?? "sources"
    let isOpaque = index.kind(at: path) == .folder && !index.isSourceFolder(path) && !path.isEmpty
    guard source["type"]?.text != "folder", phase == "sources" || phase == "headers", !isOpaque else {
      return target.omitted.append(path)
    }
    if index.kind(at: path) == .folder, try index.entries(of: path).isEmpty { target.missing.append(path) }
    let includes = try globs(source["includes"], in: path)
    let excludes = try globs(source["excludes"], in: path)
    for file in try index.sourceFiles(at: path) {
      let lineage = Path.ancestors(of: file)
      let isIncluded = includes.isEmpty || lineage.contains(where: includes.match)
      if isIncluded, !lineage.contains(where: excludes.match) {
        target.files.append(file)
      } else {
        target.omitted.append(file)
      }
    }
  }

  private func globs(_ patterns: SpecValue?, in folder: String) throws -> [Glob] {
    try (patterns?.items ?? []).flatMap { pattern in
      try Glob.alternatives(of: pattern.text ?? "", at: pattern.location)
        .compactMap { Path.normalized(Path.join(Glob.escape(folder), $0)) }.map { Glob($0) }
    }
  }

  /// The settings of each configuration: the target's, its xcconfig's, the project's, and its xcconfig's.
  private func settings(of target: XcodeGenSpec.Target, in root: SpecValue, projectName: String) throws
    -> [BuildSettings]
  {
    let declared = root["configs"]?.pairs.map(\.key) ?? []
    let productName = target.value["productName"]?.text ?? (target.name == target.baseName ? nil : target.baseName)
    return try (declared.isEmpty ? ["Debug", "Release"] : declared).map { configuration in
      var levels: [BuildSettings.Level] = []
      for (position, owner) in [target.value, root].enumerated() {
        levels += tables(in: owner["settings"], for: configuration, groups: root["settingGroups"]).map { table in
          { table[$0]?.text }
        }
        if position == 0 { levels.append { $0 == "PRODUCT_NAME" ? productName : nil } }
        let file = owner["configFiles"]?[configuration]
        levels += try configFiles.levels(at: file.flatMap { index.path($0.text ?? "", from: $0.folder) })
      }
      return BuildSettings(levels: levels, targetName: target.name, projectName: projectName)
    }
  }

  /// The maps of settings that hold in one configuration, with the one that wins first.
  private func tables(in settings: SpecValue?, for configuration: String, groups: SpecValue?) -> [SpecValue] {
    var tables: [SpecValue] = []
    var pending = settings.map { [$0] } ?? []
    var seenGroups: Set<String> = []
    while let next = pending.popLast() {
      guard next["base"] != nil || next["configs"] != nil || next["groups"] != nil else {
        tables.append(next)
        continue
      }
      pending += next.texts("groups").filter { seenGroups.insert($0).inserted }.compactMap { groups?[$0] }
      pending += next["base"].map { [$0] } ?? []
      pending += (next["configs"]?.pairs ?? []).filter { configuration.lowercased().contains($0.key.lowercased()) }.map(
        \.value)
    }
    return tables
  }
}
