import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Tells the user that new modules are not in any build yet, and gives the lines that would add them.
struct BuildAdvice {
  private typealias Advice = (instruction: String, lines: [String])

  private static let buildFileNames: Set<String> = [
    "Package.swift", "Project.swift", "BUILD", "BUILD.bazel",
  ]

  private(set) var lines: [String] = []
  private let snippets: TargetSnippets
  private let newFiles: [String]
  /// The targets to add. A module's tests are a separate target.
  private var targets: [ModuleEntry] = []

  /// - Parameter manifest: The manifest with the new modules in it.
  init(for entries: [ModuleEntry], newFiles: [String], in manifest: Manifest, index: FileIndex) throws {
    self.newFiles = newFiles
    snippets = TargetSnippets(manifest: manifest)
    let addsBuildFile = newFiles.map(Path.name).contains(where: Self.buildFileNames.contains)
    guard manifest.generation.package == nil, !addsBuildFile else { return }

    // A folder pattern under `discover` finds a module, but does not build it.
    let built = manifest.discovered.map(\.target).filter { $0.system != .folders }
    let builtFiles = Set(built.flatMap(\.files))
    targets = entries.flatMap(Self.targets).filter { target in
      !newFiles.contains { Path.isInside($0, target.path) && builtFiles.contains($0) }
    }
    guard !targets.isEmpty else { return }

    let names = targets.map(\.name).listed()
    let verb = targets.count == 1 ? "is" : "are"
    let advice = try advice(for: BuildDetection(in: index))
    lines = ["\(names) \(verb) in no build yet. \(advice.instruction)"]
    lines += advice.lines.map { "  " + $0 }
  }

  private static func targets(of entry: ModuleEntry) -> [ModuleEntry] {
    guard let folder = entry.tests else { return [entry] }
    var tests = ModuleEntry(name: entry.name + "Tests", kind: entry.kind, path: folder)
    tests.type = .test
    tests.dependencies = [entry.name] + entry.testDependencies
    return [entry, tests]
  }

  /// The folder that holds all of the new targets.
  private var folder: String { Path.commonFolder(of: targets.map(\.path)) }

  private func advice(for builds: BuildDetection) -> Advice {
    if let podspec = newFiles.first(where: { $0.contains(".podspec") }) {
      let podfile = nearest(of: builds[.cocoapods]) ?? "Podfile"
      return cocoaPodsAdvice(podspec: podspec, podfile: podfile)
    }
    if let spec = nearest(of: builds[.xcodegen]) { return xcodeGenAdvice(spec: spec) }
    if !builds.tuistProjects.isEmpty {
      let instruction = "Add to the targets of a Project.swift, and run 'tuist generate':"
      return (instruction, targets.map(snippets.tuist))
    }
    if !builds[.bazel].isEmpty {
      return ("Add a BUILD.bazel to each folder:", targets.flatMap(snippets.bazel))
    }
    if let package = nearest(of: builds[.swiftpm]) {
      let packageFolder = Path.parent(of: package)
      if Path.isInside(folder, packageFolder) {
        return swiftPMAdvice(file: package, in: packageFolder)
      }
      if builds[.xcode].isEmpty {
        return swiftPMAdvice(file: "a new Package.swift at the root", in: "")
      }
    }
    let xcodeSteps = builds[.xcode].first.map {
      "In \($0), choose File > New > Target, and give each its folder:"
    }
    return (xcodeSteps ?? "Add a target for each:", targets.map(snippets.plainText))
  }

  /// The existing build file that is nearest above the new folder, or else the first one.
  private func nearest(of buildFiles: [String]) -> String? {
    let folder = folder
    let existing = buildFiles.filter { !newFiles.contains($0) }
    let above = existing.filter { Path.isInside(folder, Path.parent(of: $0)) }
    return above.max { $0.count < $1.count } ?? existing.first
  }

  private func cocoaPodsAdvice(podspec: String, podfile: String) -> Advice {
    let name = Path.name(of: podspec).prefix { $0 != "." }
    let podFolder = Path.parent(of: podspec)
    let path = Path.relativePath(from: Path.parent(of: podfile), to: podFolder)
    let line = "pod '\(name)', :path => \(JSON.quote(path))"
    return ("Add to \(podfile), and run 'pod install':", [line])
  }

  private func xcodeGenAdvice(spec: String) -> Advice {
    func fromSpec(_ path: String) -> String {
      YAML.scalar(Path.relativePath(from: Path.parent(of: spec), to: path))
    }
    let newSpec = newFiles.first { $0.hasSuffix(".yml") || $0.hasSuffix(".yaml") }
    if let newSpec {
      return ("Add under 'include' in \(spec):", ["- " + fromSpec(newSpec)])
    }
    let lines = targets.flatMap { snippets.xcodeGen($0, path: fromSpec($0.path)) }
    return ("Add under 'targets' in \(spec):", lines)
  }

  private func swiftPMAdvice(file: String, in packageFolder: String) -> Advice {
    let lines = targets.map { snippets.swiftPM($0, in: packageFolder) }
    return ("Add to the targets of \(file):", lines)
  }
}
