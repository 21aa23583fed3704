import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport

/// The line counts of `llvm-cov export`, which is what `swift test --enable-code-coverage` writes.
package struct CoverageReport {
  private var lines: [String: (covered: Int, count: Int)] = [:]

  package init(reading path: String, shownAs shown: String) throws {
    let bytes = try Files.read(path, shownAs: shown, limit: 1 << 30)
    let notAReport = Failure(
      "\(shown) is not a coverage report",
      remedy: "Run 'swift test --enable-code-coverage', and name the file that 'swift test --show-codecov-path' prints."
    )
    guard let export = try? JSON.decode(CoverageExport.self, from: bytes) else {
      throw notAReport
    }
    for file in export.data.flatMap(\.files) {
      let counts = file.summary.lines
      lines[file.filename] = (Int(counts.covered), Int(counts.count))
    }
    guard !lines.isEmpty else { throw notAReport }
  }

  /// One for each floor and each module that has files under it. Generated Swift does not count.
  package func measure(_ repository: Repository) throws -> [Measurement] {
    let sources = try SourceTree(repository).files.map { files in
      try files.filter { try $0.language == .swift && !GeneratedMarker.isGeneratedSwift($0.path, in: repository.root) }
    }
    let root = recordedRoot(of: Set(sources.joined().map(\.path)), preferring: repository.root)
    guard !repository.manifest.coverageMinimums.isEmpty else {
      throw Failure("modules.yaml sets no floor", remedy: "Add one, such as 'coverage: [{kind: domain, floor: 90}]'.")
    }
    return try repository.manifest.coverageMinimums.flatMap { floor in
      let measured = sources.compactMap { files -> Measurement? in
        let chosen = files.filter { floor.covers($0.path, of: $0.scope) }
        guard let module = chosen.first?.scope.module else { return nil }
        let found = chosen.compactMap { file in
          lines[root + file.path].map { (path: file.path, covered: $0.covered, count: $0.count) }
        }
        // Files with no code are in no report, but a module with no file in it was not tested at all.
        let isAbsent = !files.contains { lines[root + $0.path] != nil && !$0.scope.isTest }
        return Measurement(
          module: module, floor: floor, covered: found.reduce(0) { $0 + $1.covered },
          count: found.reduce(0) { $0 + $1.count },
          weakest: found.sorted(on: \.path).max { $0.count - $0.covered < $1.count - $1.covered }?.path,
          isAbsent: isAbsent)
      }
      guard !measured.isEmpty else {
        throw Failure(
          "this floor applies to no file", remedy: "Correct its kind, layer or files, or remove it.", at: floor.location
        )
      }
      return measured
    }
  }

  /// A report from another machine has that machine's paths. Its root is the folder under which most sources are found.
  private func recordedRoot(of sources: Set<String>, preferring root: String) -> String {
    var votes: [String: Int] = [root + "/": 0]
    for name in lines.keys {
      for start in name.indices
      where (start == name.startIndex || name[name.index(before: start)] == "/")
        && sources.contains(String(name[start...]))
      {
        votes[String(name[..<start]), default: 0] += 1
      }
    }
    return votes.max { ($0.value, $1.key.count, $0.key) < ($1.value, $0.key.count, $1.key) }?.key ?? root
  }
}

package struct Measurement {
  package let module: Module
  package let floor: CoverageMinimum
  package let covered: Int
  package let count: Int
  /// The file with the most lines that no test runs.
  package let weakest: String?
  package let isAbsent: Bool

  package var isMet: Bool { isAbsent ? floor.percent == 0 : covered * 100 >= floor.percent * count }

  /// Rounded down, so that a miss never reads as the floor.
  package var percent: String {
    let tenths = count == 0 ? (isAbsent ? 0 : 1000) : covered * 1000 / count
    return "\(tenths / 10).\(tenths % 10)%"
  }
}
