import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// What `init` writes under `discover`, and the packages that it lists instead.
struct BuildSelection {
  private static let patterns: [BuildSystem: String] = [
    .swiftpm: "**/Package.swift", .xcode: "**/*.xcodeproj", .xcodegen: "**/project.yml",
  ]

  private(set) var entries: [DiscoverEntry] = []
  private(set) var discovered: BuildSurvey
  /// Every package, whether it is then listed or discovered.
  let packages: BuildSurvey
  let detection: BuildDetection
  private let index: FileIndex

  /// - Parameter isLive: Whether packages are discovered too.
  init(
    in index: FileIndex,
    isLive: Bool,
    progress: @Sendable (String) -> Void
  ) throws {
    self.index = index
    detection = try BuildDetection(in: index)
    let packageEntries = detection.entries(for: [.swiftpm])
    packages = try BuildSurvey(of: packageEntries, in: index, progress: progress)
    let broken = Set(packages.brokenPackages.map(\.folder))
    var systems: [BuildSystem] = [.cocoapods, .bazel, .tuist, .xcodegen, .xcode]
    if isLive { systems.insert(.swiftpm, at: 0) }
    for system in systems {
      var paths = detection[system]
      if system == .swiftpm { paths.removeAll { broken.contains(Path.parent(of: $0)) } }
      guard !paths.isEmpty else { continue }
      // A pattern also finds the projects that are added later.
      if let pattern = Self.patterns[system], try Set(index.find(pattern)) == Set(paths) {
        entries.append(DiscoverEntry(system: system, pattern: pattern))
      } else {
        entries += paths.map { DiscoverEntry(system: system, pattern: Glob.escape($0)) }
      }
    }
    discovered = try BuildSurvey(of: entries, in: index)
    if let referenced = discovered.brokenPackages.first { throw referenced.failure }
    let unused = discovered.entriesWithoutTargets.map(\.text)
    entries.removeAll { unused.contains($0.text) }
  }

  /// The Tuist projects that have neither a graph nor a generated Xcode project to read targets from.
  var unreadTuistProjects: [String] {
    let folders = discovered.modules.map(\.target).map { target in
      target.system == .tuist ? target.project : Path.parent(of: target.project)
    }
    let read = Set(folders)
    return detection.tuistProjects.filter { !read.contains($0) }
  }

  /// Whether a build that can have apps was read.
  var hasAppBuild: Bool {
    entries.contains { $0.system != .swiftpm && $0.system != .cocoapods }
  }

  mutating func add(_ more: [DiscoverEntry]) throws {
    entries += more
    discovered = try BuildSurvey(of: entries, in: index)
  }
}
