import LintelDeclarations
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols

/// The folder modules in an order in which they can be extracted: each after those that it uses, and the ready ones first.
package struct ExtractionRanking: Sendable {
  package let candidates: [ExtractionCandidate]

  package init(_ program: ProgramGraph) throws {
    let manifest = program.repository.manifest
    guard manifest.hasFolderModules else {
      throw Failure(
        "there is no folder module to rank",
        remedy: "Declare some with 'lintel init --feature GLOB' or a 'folders' entry, or name the files to extract.")
    }
    let survey = FolderSurvey(program)
    let folders = manifest.modules.filter { $0.isFolder && !survey.files[$0.id].isEmpty }
    candidates = Self.ordered(folders.parallelMap(survey.candidate))
  }

  /// The blockers that are in the way of several folders, with how many, from the most.
  package var commonBlockers: [(blocker: ExtractionCandidate.Blocker, folderCount: Int)] {
    // What a command can extract gets out of the way by itself.
    let automatic = Set(candidates.filter { !$0.needsManualWork }.map(\.module))
    var counts: [ExtractionCandidate.Blocker: Int] = [:]
    for blocker in candidates.flatMap(\.blockers) where !automatic.contains(blocker.module) {
      counts[blocker, default: 0] += 1
    }
    let common = counts.filter { $0.value > 1 }.map { (blocker: $0.key, folderCount: $0.value) }
    return common.sorted { left, right in
      (right.folderCount, left.blocker.name, left.blocker.location)
        < (left.folderCount, right.blocker.name, right.blocker.location)
    }
  }

  private static func ordered(_ unordered: [ExtractionCandidate]) -> [ExtractionCandidate] {
    var candidates = unordered
    let positions = Dictionary(uniqueKeysWithValues: zip(candidates.map(\.module), 0...))
    let successors = candidates.map { $0.usedFolders.compactMap { positions[$0] } }
    // How many rounds of extractions have to come before each.
    var rounds = [Int](repeating: 0, count: candidates.count)
    var finder = ComponentFinder(successors: successors)
    for component in finder.components() {
      let members = Set(component)
      let used = component.flatMap { successors[$0] }.filter { !members.contains($0) }
      let round = used.map { rounds[$0] + 1 }.max() ?? 0
      let waitsForManualWork = component.count > 1 || used.contains { candidates[$0].needsManualWork }
      let loop = component.count > 1 ? component.map { candidates[$0].module }.sorted(on: \.name) : []
      for position in component {
        rounds[position] = round
        candidates[position].loop = loop
        candidates[position].needsManualWork = waitsForManualWork || !candidates[position].hostBlockers.isEmpty
      }
    }
    func rank(_ position: Int) -> (Int, Int, Int, Int, String) {
      let candidate = candidates[position]
      let effort = candidate.needsManualWork ? candidate.blockers.count : 0
      return (candidate.needsManualWork ? 1 : 0, rounds[position], effort, -candidate.lines, candidate.module.name)
    }
    return candidates.indices.sorted { rank($0) < rank($1) }.map { candidates[$0] }
  }
}
