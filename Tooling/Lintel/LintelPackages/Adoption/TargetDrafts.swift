import LintelManifest
import LintelSources
import LintelSupport

extension PackageSurvey {
  /// A draft for each target, but for test targets that can be their module's `tests`.
  ///
  /// - Parameter files: Every source file of the repository.
  func drafts(files: [String], in root: String) -> [Draft] {
    let holdsSources = Set(files.flatMap { Path.lineage(of: $0) })
    let folders = Dictionary(grouping: targets.compactMap(\.folder)) { $0 }
    var claimed = Set(targets.flatMap { $0.sources ?? [] })
    var drafts: [Draft] = []
    var takenSources: Set<String> = []
    for (index, target) in targets.enumerated() {
      var entry = ModuleEntry(
        name: target.name, kind: StarterKind(target.type).rawValue, path: target.folder ?? target.package)
      entry.type = target.type
      let excluded = target.uncompiled.filter {
        holdsSources.contains($0) && folders[$0] == nil && !claimed.contains($0)
      }
      entry.exclude = excluded.compactMap { Path.relative($0, to: entry.path).map(Glob.escape) }.filter { !$0.isEmpty }
      var sources = target.folder == nil ? [] : target.sources
      if sources == nil, folders[entry.path, default: []].count > 1 {
        // Targets that share a folder divide it by what they exclude.
        let names = ((try? Files.entries(of: Path.join(root, entry.path))) ?? []).map { Path.join(entry.path, $0.name) }
        sources = names.sorted().filter {
          holdsSources.contains($0) && !target.uncompiled.contains($0) && claimed.insert($0).inserted
        }
      }
      entry.sources = sources?.filter { (folders[$0] == nil || $0 == entry.path) && takenSources.insert($0).inserted }
        .compactMap { Path.relative($0, to: entry.path).map(Path.display) }
      drafts.append(Draft(entry: entry, target: index))
    }
    return pairTests(in: drafts)
  }

  /// `FooTests` becomes the `tests` of `Foo` when its folder says all there is to say about it.
  private func pairTests(in drafts: [Draft]) -> [Draft] {
    var drafts = drafts
    var paired: Set<Int> = []
    for (index, tests) in targets.enumerated() where tests.type == .test {
      let entry = drafts[index].entry
      let subject = targets.firstIndex {
        $0.package == tests.package && $0.name + "Tests" == tests.name && $0.type != .test
      }
      guard let subject, entry.sources == nil, entry.exclude.isEmpty else { continue }
      drafts[subject].entry.tests = entry.path
      drafts[subject].testTarget = index
      paired.insert(index)
    }
    return drafts.indices.filter { !paired.contains($0) }.map { drafts[$0] }
  }
}
