extension XcodeProject {
  private typealias Phase = (target: String, kind: BuildPhaseKind)

  /// The synchronized folders, with each target given by its id.
  var synchronizedFolders: [SynchronizedFolder] {
    var groups = synchronizedGroups
    var targetsByGroup: [Int: [String]] = [:]
    for id in targetIDs {
      for group in objects(object(id)?["fileSystemSynchronizedGroups"]) {
        groups.append(group)
        targetsByGroup[group.index, default: []].append(id.text ?? "")
      }
    }
    guard !groups.isEmpty else { return [] }
    let phases = phasesByIndex
    var seenGroups: Set<Int> = []
    return groups.compactMap { group in
      guard seenGroups.insert(group.index).inserted, let path = path(of: group) else {
        return nil
      }
      return SynchronizedFolder(
        path: path,
        targets: targetsByGroup[group.index] ?? [],
        opaqueFolders: group["explicitFolders"]?.elements.compactMap(\.text) ?? [],
        exceptions: objects(group["exceptions"]).compactMap { exception(in: $0, phases: phases) })
    }
  }

  private var phasesByIndex: [Int: Phase] {
    var phases: [Int: Phase] = [:]
    for id in targetIDs {
      for phase in objects(object(id)?["buildPhases"]) {
        phases[phase.index] = (id.text ?? "", BuildPhaseKind(ofObject: phase))
      }
    }
    return phases
  }

  private func exception(
    in set: PropertyValue,
    phases: [Int: Phase]
  ) -> SynchronizedFolder.Exception? {
    let phase = object(set["buildPhase"]).flatMap { phases[$0.index] }
    guard let target = set["target"]?.text ?? phase?.target else { return nil }
    let paths = set["membershipExceptions"]?.elements.compactMap(\.text) ?? []
    return SynchronizedFolder.Exception(target: target, phase: phase?.kind, paths: paths)
  }
}

extension BuildPhaseKind {
  /// The kind of a build phase of a project.pbxproj.
  init(ofObject phase: PropertyValue) {
    let isa = phase["isa"] ?? phase
    if isa.equals("PBXSourcesBuildPhase") || isa.equals("PBXHeadersBuildPhase") {
      self = .compiled
    } else {
      self = isa.equals("PBXFrameworksBuildPhase") ? .linked : .other
    }
  }
}
