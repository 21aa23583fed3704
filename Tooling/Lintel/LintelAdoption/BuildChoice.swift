import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// What `init` writes under `discover`, and the packages that it lists instead.
struct BuildChoice {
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
  init(in index: FileIndex, isLive: Bool, progress: @Sendable (String) -> Void) throws {
    self.index = index
    detection = try BuildDetection(in: index)
    packages = try BuildSurvey(of: detection.entries(for: [.swiftpm]), in: index, progress: progress)
    let broken = Set(packages.brokenPackages.map(\.folder))
    let systems: [BuildSystem] = (isLive ? [.swiftpm] : []) + [.cocoapods, .bazel, .tuist, .xcodegen, .xcode]
    for system in systems {
      let paths = detection[system].filter { system != .swiftpm || !broken.contains(Path.parent(of: $0)) }
      // A pattern also finds the projects that are added later.
      if let pattern = Self.patterns[system], !paths.isEmpty, try Set(index.find(pattern)) == Set(paths) {
        entries.append(DiscoverEntry(system: system, pattern: pattern))
      } else {
        entries += paths.map { DiscoverEntry(system: system, pattern: Glob.escape($0)) }
      }
    }
    discovered = try BuildSurvey(of: entries, in: index)
    if let referenced = discovered.brokenPackages.first { throw referenced.failure }
    let idle = discovered.idleEntries.map(\.text)
    entries.removeAll { idle.contains($0.text) }
  }

  /// The Tuist projects that neither a graph nor a generated project tells the targets of.
  var unreadTuistProjects: [String] {
    let read = Set(
      discovered.modules.map { $0.target.system == .tuist ? $0.target.project : Path.parent(of: $0.target.project) })
    return detection.tuistProjects.filter { !read.contains($0) }
  }

  /// Whether a build that can have apps was read.
  var hasAppBuild: Bool { entries.contains { $0.system != .swiftpm && $0.system != .cocoapods } }

  mutating func add(_ more: [DiscoverEntry]) throws {
    entries += more
    discovered = try BuildSurvey(of: entries, in: index)
  }
}
