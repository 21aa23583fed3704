import LintelFiles
import LintelManifest
import LintelSupport

/// The build files that a repository has, told by their names. `init` and `--drift` start from these.
package struct BuildDetection {
  /// What each reader should read, from the root.
  package private(set) var paths: [BuildSystem: [String]] = [:]
  /// The folder of each of Tuist's Project.swift files.
  package let tuistProjects: [String]

  package init(in index: FileIndex) throws {
    let named = { (isWanted: (String) -> Bool) in index.droppingIgnored(index.paths(named: isWanted)) }
    tuistProjects = named { $0 == "Project.swift" }.filter(index.isTuistFile).map(Path.parent)
    // Tuist keeps its list of outside packages in a manifest that has no targets.
    paths[.swiftpm] = named { $0 == "Package.swift" }.filter {
      Path.name(of: Path.parent(of: $0)) != "Tuist" && index.isManifest($0)
    }
    paths[.cocoapods] = named { $0 == "Podfile" }
    paths[.xcodegen] = try named { $0 == "project.yml" || $0 == "project.yaml" }.filter { path in
      let keys = try index.buildText(of: path).lines.filter { $0.first?.isWhitespace == false }
      return keys.contains { $0.contains("targets") || $0.contains("include") }
    }
    let roots = named(BazelWorkspace.rootFileNames.contains).filter { index.kind(at: $0) == .file }.map(Path.parent)
      .unique()
    paths[.bazel] = roots.filter { root in !roots.contains { $0 != root && Path.isInside(root, $0) } }
    let graphs = tuistProjects.isEmpty ? [] : index.paths { $0 == "graph.json" }
    paths[.tuist] = try graphs.filter { try index.buildDocument(at: $0)["projects"] != nil }

    paths[.xcode] = index.paths { $0.hasSuffix(".xcodeproj") }.filter { project in
      index.kind(at: Path.join(project, "project.pbxproj")) != nil && !isGenerated(project, in: index)
    }
  }

  /// Whether another file that is read says the same as this project.
  private func isGenerated(_ project: String, in index: FileIndex) -> Bool {
    let folder = Path.parent(of: project)
    let isOfBazel = index.kind(at: Path.join(project, "rules_xcodeproj")) != nil
    return isOfBazel || self[.xcodegen].map(Path.parent).contains(folder)
      || (!self[.tuist].isEmpty && tuistProjects.contains(folder))
  }

  package subscript(system: BuildSystem) -> [String] { paths[system] ?? [] }

  /// One entry for each file of these systems.
  package func entries(for systems: [BuildSystem]) -> [DiscoverEntry] {
    systems.flatMap { system in self[system].map { DiscoverEntry(system: system, pattern: Glob.escape($0)) } }
  }
}
