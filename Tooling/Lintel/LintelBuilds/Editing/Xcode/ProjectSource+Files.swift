import LintelSupport

/// Edits the files of a project.
extension ProjectSource {
  /// Takes what is gone out of the groups, build phases and exceptions. A group that is left empty goes too.
  mutating func removeFiles(_ departure: Departure) throws {
    try remove { project, document in
      var ids: Set<String> = []
      var exceptions: [PropertyValue] = []
      for (id, object) in document.objects {
        let isFolder = object.isa == "PBXFileSystemSynchronizedRootGroup"
        guard isFolder || object.isa == "PBXFileReference",
          let path = project.path(of: object)
        else { continue }
        if departure.removes(path) {
          ids.formUnion(([id] + (object["exceptions"]?.elements ?? [])).compactMap(\.text))
          continue
        }
        let members = project.objects(object["exceptions"]).flatMap {
          $0["membershipExceptions"]?.elements ?? []
        }
        exceptions += members.filter { departure.removes(Path.join(path, $0.text ?? "")) }
      }
      return (Self.addingDependents(to: ids, in: document, of: project), exceptions)
    }
  }

  /// Adds a Swift file to a target, and to the group that is nearest above it.
  mutating func addFile(_ path: String, to target: String) throws {
    let (group, folder) = try read { project, document in
      let groups = document.objects.filter {
        $0.value.isa == "PBXGroup" && $0.value["path"] != nil
      }
      let located = groups.compactMap { id, group in
        project.path(of: group).map { (id.text ?? "", $0) }
      }
      let nearest = located.filter { Path.isInside(path, $0.1) }.max {
        $0.1.count < $1.1.count
      }
      let mainGroup = project.root["mainGroup"]
      let mainFolder = project.object(mainGroup).flatMap(project.path(of:)) ?? project.folder
      return nearest ?? (mainGroup?.text ?? "", mainFolder)
    }
    let name = Path.name(of: path)
    let relativePath = Path.relativePath(from: folder, to: path)
    var fields = [("lastKnownFileType", "sourcecode.swift")]
    if relativePath != name { fields.append(("name", Self.quoted(name))) }
    fields += [("path", Self.quoted(relativePath)), ("sourceTree", Self.quoted("<group>"))]
    let file = try addObject("PBXFileReference", comment: name, seed: path, fields: fields)
    let buildFile = try addObject(
      "PBXBuildFile",
      comment: name + " in Sources",
      seed: target + " " + path,
      fields: [("fileRef", file.text)]
    )
    try append(file, to: "children", of: group)
    try append(buildFile, to: "files", of: phase("Sources", of: target))
  }

  /// The ids with those of the build files that refer to them, and of the groups that hold nothing else.
  private static func addingDependents(
    to removed: Set<String>,
    in document: PropertyValue,
    of project: XcodeProject
  ) -> Set<String> {
    var ids = removed
    var candidates = document.objects.filter {
      $0.key.text != project.root["mainGroup"]?.text
    }
    while true {
      let dependents = candidates.filter { _, object in
        let held = object["children"]?.elements ?? [object["fileRef"]].compactMap { $0 }
        return !held.isEmpty && held.allSatisfy { ids.contains($0.text ?? "") }
      }
      let countBefore = ids.count
      ids.formUnion(dependents.compactMap(\.key.text))
      if ids.count == countBefore { return ids }
      candidates.removeAll { $0.value["children"] == nil }
    }
  }
}
