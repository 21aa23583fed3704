import LintelFiles
import LintelManifest
import LintelSupport

/// The build files of a repository, found by their names. `init` and `--drift` start from these.
package struct BuildDetection {
  /// The files that each reader should read, as paths from the root.
  package private(set) var paths: [BuildSystem: [String]] = [:]
  /// The folder of each of Tuist's Project.swift files.
  package let tuistProjects: [String]

  package init(in index: FileIndex) throws {
    func files(named isWanted: (String) -> Bool) -> [String] {
      index.droppingIgnored(index.paths(named: isWanted))
    }
    let projectManifests = files { $0 == "Project.swift" }
    tuistProjects = projectManifests.filter(index.isTuistFile).map(Path.parent)
    // Tuist keeps its list of outside packages in a manifest that has no targets.
    paths[.swiftpm] = files { $0 == "Package.swift" }.filter {
      Path.name(of: Path.parent(of: $0)) != "Tuist" && index.isManifest($0)
    }
    paths[.cocoapods] = files { $0 == "Podfile" }

    let specs = files { $0 == "project.yml" || $0 == "project.yaml" }
    paths[.xcodegen] = try specs.filter { try Self.isXcodeGenSpec($0, in: index) }

    let rootFiles = files(named: BazelWorkspace.rootFileNames.contains)
    let roots = rootFiles.filter(index.hasFile).map(Path.parent).unique()
    paths[.bazel] = roots.filter { root in
      let isNested = roots.contains { $0 != root && Path.isInside(root, $0) }
      return !isNested
    }

    let graphs = tuistProjects.isEmpty ? [] : index.paths { $0 == "graph.json" }
    paths[.tuist] = try graphs.filter { try Self.isTuistGraph($0, in: index) }

    paths[.xcode] = try index.paths { $0.hasSuffix(".xcodeproj") }.filter { project in
      try !isGenerated(project, in: index) && ProjectFile(in: project, index: index) != nil
    }
  }

  private static func isXcodeGenSpec(
    _ path: String,
    in index: FileIndex
  ) throws -> Bool {
    let lines = try index.buildText(of: path).lines
    let topLevelLines = lines.filter { $0.first?.isWhitespace == false }
    return topLevelLines.contains { $0.contains("targets") || $0.contains("include") }
  }

  private static func isTuistGraph(
    _ path: String,
    in index: FileIndex
  ) throws -> Bool {
    try index.buildDocument(at: path)["projects"] != nil
  }

  /// Whether the project is generated from a Bazel, XcodeGen or Tuist file, which is read in its place.
  private func isGenerated(_ project: String, in index: FileIndex) -> Bool {
    let folder = Path.parent(of: project)
    let isOfBazel = index.kind(at: Path.join(project, "rules_xcodeproj")) != nil
    return isOfBazel || self[.xcodegen].map(Path.parent).contains(folder)
      || (!self[.tuist].isEmpty && tuistProjects.contains(folder))
  }

  package subscript(system: BuildSystem) -> [String] { paths[system] ?? [] }

  /// One entry for each file of these systems.
  package func entries(for systems: [BuildSystem]) -> [DiscoverEntry] {
    systems.flatMap { system in
      let patterns = self[system].map(Glob.escape)
      return patterns.map { DiscoverEntry(system: system, pattern: $0) }
    }
  }
}
