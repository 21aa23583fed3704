import LintelFiles
import LintelManifest
import LintelSupport

/// Edits an XcodeGen spec. A target is edited in the file that declares it, which may be an included one.
extension BuildEditor {
  mutating func addSpecDependency(
    on dependency: EditableTarget,
    to target: EditableTarget
  ) throws {
    guard try declaration(of: target)?.lists(dependency.name) == false else { return }
    var name = dependency.name
    if dependency.source != target.source {
      let references = try spec(of: target).root["projectReferences"]?.pairs ?? []
      let reader = XcodeGenReader(index: index)
      guard
        let project = references.first(where: {
          reader.source(ofReferenced: $0.value) == dependency.source
        })
      else {
        throw Failure.uneditable(
          "the spec does not refer to the project of \(name)",
          at: Location(target.source.path)
        )
      }
      name = project.key + "/" + name
    }
    try append(.map([("target", .text(name))]), to: "dependencies", of: target)
    readBack.expect(target, toList: true, dependency.name)
  }

  /// Adds a local package's product, and the package if the spec lacks it.
  mutating func addSpecProduct(
    _ product: String,
    ofPackageIn folder: String,
    to target: EditableTarget
  ) throws {
    let packages = try spec(of: target).root["packages"]?.pairs ?? []
    let known = packages.first { path(in: $0.value["path"]) == folder }
    let name = known?.key ?? (folder.isEmpty ? product : Path.name(of: folder))
    if known == nil {
      if let namesake = packages.first(where: { $0.key == name }) {
        throw Failure.uneditable(
          "another package is called \(name)",
          at: namesake.value.location
        )
      }
      let path = Path.display(Path.relativePath(from: target.projectFolder, to: folder))
      try editSpec(target.source.path, of: target) {
        try $0.set(.map([("path", .text(path))]), at: ["packages", name])
      }
    }
    let productField: [(String, YAMLValue)] =
      product == name ? [] : [("product", .text(product))]
    try append(
      .map([("package", .text(name))] + productField),
      to: "dependencies",
      of: target
    )
  }

  /// Removes the entries that the target has itself. Those of its templates stay.
  mutating func removeSpecDependency(named name: String, from target: EditableTarget) throws {
    try editLists("dependencies", of: target) { editor, path in
      let entries = editor.node(at: path)?.elements ?? []
      for position in entries.indices
      where entries[position]["products"]?.elements.count ?? 0 > 1 {
        try editor.removeItems(at: path + [String(position), "products"]) {
          $0.spelling == name
        }
      }
      let changed = Set(
        entries.indices.filter { entries[$0]["products"]?.elements.count ?? 0 > 1 }
      )
      let unwanted = entries.indices.filter {
        !changed.contains($0) && Self.name(ofEntry: entries[$0]) == name
      }
      try editor.removeItems(unwanted, at: path)
    }
  }

  mutating func copySpecDependency(
    named name: String,
    from host: EditableTarget,
    to target: EditableTarget
  ) throws {
    let entries = try specTarget(host).value["dependencies"]?.items ?? []
    let entry = entries.first {
      ($0.texts("product") + $0.texts("products") + $0.texts("package")).contains(name)
    }
    guard let package = entry?["package"]?.text else {
      throw Failure.uneditable(
        "\(target.name) has to link \(name)",
        at: Location(target.source.path)
      )
    }
    try append(
      .map([("package", .text(package)), ("product", .text(name))]),
      to: "dependencies",
      of: target
    )
    readBack.expect(target, toList: true, name)
  }

  /// XcodeGen stops at a source that is not there.
  mutating func removeFromSpec(_ departure: Departure, of target: EditableTarget) throws {
    let sources = try specTarget(target).value["sources"]?.items ?? []
    let gone = sources.filter { path(in: $0["path"] ?? $0).map(departure.removes) == true }
    guard !gone.isEmpty else { return }
    let written = Set(gone.compactMap { ($0["path"] ?? $0).text })
    try editLists("sources", of: target) { editor, path in
      try editor.removeItems(at: path) { written.contains(($0["path"] ?? $0).spelling ?? "") }
    }
    let left = try specTarget(target).value["sources"]?.items ?? []
    if let shared = left.first(where: { written.contains(($0["path"] ?? $0).text ?? "") }) {
      throw Failure.uneditable(
        "\(target.name) shares its sources with other targets",
        at: shared.location
      )
    }
  }

  mutating func addSpecSource(_ file: String, to target: EditableTarget) throws {
    let folder = try specTarget(target).value.folder
    try append(.text(Path.relativePath(from: folder, to: file)), to: "sources", of: target)
  }

  func spec(of target: EditableTarget) throws -> XcodeGenSpec {
    try XcodeGenSpec(at: target.source.path, in: index)
  }

  func specTarget(_ target: EditableTarget) throws -> XcodeGenSpec.Target {
    guard let found = try spec(of: target).targets.first(where: { $0.name == target.name })
    else {
      throw Failure.uneditable(
        "the spec has no target \(target.name)",
        at: Location(target.source.path)
      )
    }
    return found
  }

  mutating func editSpec(
    _ file: String,
    of target: EditableTarget,
    with edit: (inout YAMLEditor) throws -> Void
  ) throws {
    var editor = try YAMLEditor(index.buildText(of: file), file: file)
    let before = editor.text
    try edit(&editor)
    if editor.text != before, file.hasSuffix(".json") {
      throw Failure.uneditable("lintel does not write a spec in JSON", at: Location(file))
    }
    try save(editor.text, as: file, of: target.source)
  }

  func path(in value: SpecValue?) -> String? {
    guard let value, let written = value.text else { return nil }
    return index.path(written, from: value.folder)
  }

  private mutating func append(
    _ value: YAMLValue,
    to key: String,
    of target: EditableTarget
  ) throws {
    let declared = try requireOwnDeclaration(of: target)
    try editSpec(declared.location.file, of: target) { editor in
      guard let path = editor.path(to: key, ofTarget: declared.name) else {
        throw Failure.uneditable(
          "the spec computes the name of \(target.name)",
          at: declared.location
        )
      }
      try editor.append(value, at: path)
    }
  }

  /// Edits one list of a target in each file that has a part of it.
  private mutating func editLists(
    _ key: String,
    of target: EditableTarget,
    with edit: (inout YAMLEditor, [String]) throws -> Void
  ) throws {
    let name = try requireOwnDeclaration(of: target).name
    for file in try spec(of: target).files {
      try editSpec(file, of: target) { editor in
        if let path = editor.path(to: key, ofTarget: name) { try edit(&editor, path) }
      }
    }
  }

  private func requireOwnDeclaration(of target: EditableTarget) throws -> XcodeGenSpec.Target {
    let declared = try specTarget(target)
    guard declared.name != declared.baseName else { return declared }
    throw Failure.uneditable(
      "\(declared.baseName) is one declaration for several platforms",
      at: declared.location
    )
  }

  /// The target or the only product that an entry of `dependencies` stands for.
  private static func name(ofEntry entry: Node) -> String? {
    let product = entry["product"] ?? entry["products"]?.elements.first ?? entry["package"]
    return product?.spelling ?? entry["target"]?.spelling.map(Path.name(of:))
  }
}

extension YAMLEditor {
  /// The keys that lead to a target's list, with any `:REPLACE` as it is written. Nil if the file lacks the target.
  fileprivate func path(to key: String, ofTarget name: String) -> [String]? {
    let targets = document.members.first { SpecValue.plainKey($0.key) == "targets" }
    let target = targets?.value.members.first {
      ($0.value["name"]?.spelling ?? SpecValue.plainKey($0.key)) == name
    }
    guard let targets, let target else { return nil }
    let list = target.value.members.first { SpecValue.plainKey($0.key) == key }
    return [targets.key, target.key, list?.key ?? key]
  }
}
