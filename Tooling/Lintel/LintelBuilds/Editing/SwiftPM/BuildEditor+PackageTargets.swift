import LintelFiles
import LintelManifest
import LintelSupport

/// Adds targets and packages, and keeps the `sources` and `exclude` of targets right.
extension BuildEditor {
  /// Whether a target can share `package` declarations with a new target of its package.
  package func hasPackageAccess(_ target: EditableTarget) -> Bool {
    guard target.system == .swiftpm, let package = try? dump(of: target) else { return false }
    guard package.toolsVersion?.version.isOlderVersion(than: "5.9") == false else {
      return false
    }
    return package.targets.first { $0.name == target.name }?.packageAccess != false
  }

  /// The folder of a package's target, before the edits.
  package func folder(of target: EditableTarget) throws -> String? {
    try target.source.declarations(in: original)[target]?.target.folder
  }

  /// Declares a library in the package of another target, with that target's settings.
  package mutating func addTarget(
    _ name: String,
    in folder: String,
    beside sibling: EditableTarget
  ) throws -> EditableTarget {
    let package = sibling.projectFolder
    let target = EditableTarget(name, in: sibling.source)
    let dumped = try dump(of: sibling)?.targets ?? []
    let declarations = try sibling.source.declarations(in: original)
    if let namesake = dumped.first(where: { $0.name.lowercased() == name.lowercased() }) {
      throw Failure.uneditable(
        "the package has a target \(namesake.name)",
        at: Location(sibling.source.path)
      )
    }
    let path = Path.relativePath(from: package, to: folder)
    try editManifests(of: sibling) {
      try $0.addTarget(
        name,
        path: path == "Sources/" + name ? nil : path,
        after: sibling.name
      )
    }
    for (written, declaration) in zip(dumped, declarations)
    where declaration.layout?.hasFolder == true {
      try makeRoom(for: folder, beside: written, built: declaration.target)
    }
    readBack.expect(target, toHaveSettingsOf: sibling.name)
    return target
  }

  /// Makes a package of one library, which is compiled as the hosts are.
  ///
  /// - Parameter hosts: The targets that compile its files now. Only a project has more than one.
  package mutating func addPackage(
    _ name: String,
    in folder: String,
    like hosts: [EditableTarget],
    files: [String]
  ) throws -> EditableTarget {
    let target = EditableTarget(name, inPackage: folder)
    let location = Location(hosts[0].source.path)
    let template: PackageTemplate
    if hosts[0].system == .swiftpm {
      let package = try original.dump(of: location.file)
      guard let host = package.targets.first(where: { $0.name == hosts[0].name }) else {
        throw Failure.uneditable(
          "\(hosts[0].name) is not declared on this system",
          at: location
        )
      }
      template = try PackageTemplate(like: host, in: package, at: location)
    } else {
      let tested = try conditionsTested(in: files)
      template = try PackageTemplate(
        like: hosts.flatMap(swiftOptions),
        at: location,
        isTested: tested.contains
      )
    }
    try save(template.text(for: name), as: target.source.path, of: target.source)
    return target
  }

  mutating func removeFromPackage(_ departure: Departure, of target: EditableTarget) throws {
    let lists = try manifest(of: target).declarations(of: target.name).map {
      $0["sources"] ?? $0["exclude"]
    }
    guard lists.contains(where: { $0 != nil }), let folder = try folder(of: target) else {
      return
    }
    try editManifests(of: target) { source in
      for label in ["sources", "exclude"] {
        source.remove(from: label, ofTarget: target.name) {
          departure.removes(Path.join(folder, $0))
        }
      }
    }
  }

  mutating func addToPackage(_ files: [String], of target: EditableTarget) throws {
    guard
      try manifest(of: target).declarations(of: target.name).contains(where: {
        $0["sources"] != nil
      })
    else {
      return
    }
    guard let declaration = try target.source.declarations(in: original)[target] else {
      return
    }
    let sources = declaration.layout?.sources ?? []
    for file in files where !sources.contains(where: { Path.isInside(file, $0) }) {
      let path = Path.relativePath(from: declaration.target.folder, to: file)
      try editManifests(of: target) {
        try $0.add(path.swiftLiteral, named: path, to: "sources", ofTarget: target.name)
      }
    }
  }

  /// Keeps another target of the package as it is, once the package has a new target in this folder.
  private mutating func makeRoom(
    for folder: String,
    beside written: DumpedTarget,
    built: BuildTarget
  ) throws {
    let target = EditableTarget(built.name, inPackage: built.project)
    // Only a package's one target may lie directly in Sources without saying so.
    let path = Path.relativePath(from: built.project, to: built.folder)
    if written.path == nil, written.type != "test", !path.contains("/") {
      try editManifests(of: target) { try $0.setPath(path, ofTarget: target.name) }
    }
    let isOmitted = built.omitted.contains { Path.isInside(folder, $0) }
    guard let inner = Path.relative(folder, to: built.folder), !isOmitted else { return }
    try editManifests(of: target) {
      try $0.add(inner.swiftLiteral, named: inner, to: "exclude", ofTarget: target.name)
    }
  }

  /// The words on the `#if` and `#elseif` lines of some files.
  private func conditionsTested(in files: [String]) throws -> Set<String> {
    let texts = try files.map { try original.buildText(of: $0, ifItMentions: "#if") ?? "" }
    let lines = texts.flatMap(\.lines).map(\.trimmed).filter {
      $0.hasPrefix("#if") || $0.hasPrefix("#elseif")
    }
    let words = lines.flatMap { $0.utf8.split { !$0.isNameByte } }
    return Set(words.map { String(decoding: $0, as: UTF8.self) })
  }
}
