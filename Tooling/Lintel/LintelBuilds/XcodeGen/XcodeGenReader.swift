import LintelFiles
import LintelManifest
import LintelSupport

/// Reads an XcodeGen spec, without generating its project.
struct XcodeGenReader: BuildReader {
  let index: FileIndex
  let localPackages: Set<String>

  init(index: FileIndex) {
    self.index = index
    localPackages = index.localPackageIdentities
  }

  func read(_ path: String) throws -> ReadResult {
    let spec = try XcodeGenSpec(at: path, in: index)
    let folder = Path.parent(of: path)
    let projectName = spec.root["name"]?.text ?? Path.name(of: folder)
    // Other specs and projects know it by the project that it generates.
    let project = Path.join(folder, projectName + ".xcodeproj")
    let resolver = SettingsResolver(projectName: projectName, folder: folder, index: index)
    var result = ReadResult(notes: spec.notes)
    for declared in try spec.targets where declared.value["legacy"] == nil {
      let value = declared.value
      var target = BuildTarget(
        system: .xcodegen,
        name: declared.name,
        type: ModuleType(product: value["type"]?.text ?? ""),
        at: declared.location,
        project: project)
      target.linking = .transitive
      target.inputs = spec.files
      let configurations = configurations(of: declared, in: spec.root)
      let settings = try resolver.apply(configurations, to: &target, notes: &result.notes)
      for source in value["sources"]?.items ?? [] { try add(source, to: &target, in: &result) }
      target.sortFilesAndInferFolder()
      let references = (value["dependencies"]?.items ?? []).flatMap {
        self.references(for: $0, in: spec.root, project: project)
      }
      let ownKey = TargetKey.target(declared.name, project: project)
      let keys = [ownKey, .builtFile(settings?.text(of: "PRODUCT_NAME") ?? declared.name)]
      let declaration = TargetDeclaration(target: target, keys: keys, references: references)
      result.targets.append(declaration)
    }
    let referenced = spec.root["projectReferences"]?.pairs ?? []
    result.references = referenced.compactMap { source(ofReferenced: $0.value) }
    return result
  }

  private func add(
    _ source: SpecValue,
    to target: inout BuildTarget,
    in result: inout ReadResult
  ) throws {
    guard let written = source.text ?? source["path"]?.text else { return }
    let hasVariable = written.contains("$")
    guard !hasVariable, let wanted = index.path(written, from: source.folder) else {
      let cause = hasVariable ? "has a variable that is not set" : "is outside the repository"
      return result.note("\(written) of \(target.name) \(cause), so it is not checked", at: source.location)
    }
    guard let path = index.existing(wanted) else {
      if source["optional"]?.flag != true { target.missing.append(wanted) }
      return
    }
    target.inputs.append(path)
    let phase = source["buildPhase"].map { $0.text ?? "copyFiles" } ?? "sources"
    let isCompiled = phase == "sources" || phase == "headers"
    let isFolderReference = source["type"]?.text == "folder"
    let isFolder = index.kind(at: path) == .folder
    let isOpaque = isFolder && !index.isSourceFolder(path) && !path.isEmpty
    guard isCompiled, !isFolderReference, !isOpaque else {
      return target.omitted.append(path)
    }
    if isFolder, try !index.hasContent(path) { target.missing.append(path) }
    let includes = try globs(source["includes"], in: path)
    let excludes = try globs(source["excludes"], in: path)
    for file in try index.sourceFiles(at: path) {
      let ancestors = Path.ancestors(of: file)
      let isIncluded = includes.isEmpty || ancestors.contains(where: includes.match)
      if isIncluded, !ancestors.contains(where: excludes.match) {
        target.files.append(file)
      } else {
        target.omitted.append(file)
      }
    }
  }

  private func globs(_ patterns: SpecValue?, in folder: String) throws -> [Glob] {
    try (patterns?.items ?? []).flatMap { pattern in
      try Glob.alternatives(of: pattern.text ?? "", at: pattern.location)
        .compactMap { Path.normalized(Path.join(Glob.escape(folder), $0)) }
        .map { Glob($0) }
    }
  }
}
