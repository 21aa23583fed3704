import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Says that new modules are in no build yet, and gives the lines that would add them.
struct BuildAdvice {
  private(set) var lines: [String] = []
  private let manifest: Manifest
  /// One for each target to add. A module's tests are a target of their own.
  private var targets: [ModuleEntry] = []

  /// - Parameter manifest: With the new modules in it.
  init(for entries: [ModuleEntry], newFiles: [String], in manifest: Manifest, index: FileIndex) throws {
    self.manifest = manifest
    let ownBuildFiles = ["Package.swift", "Project.swift", "BUILD", "BUILD.bazel"]
    guard manifest.generation.package == nil, !newFiles.map(Path.name).contains(where: ownBuildFiles.contains) else {
      return
    }
    // A pattern of folders finds a module without building it.
    let builtFiles = Set(manifest.discovered.map(\.target).filter { $0.system != .folders }.flatMap(\.files))
    targets = entries.flatMap(Self.targets).filter { target in
      !newFiles.contains { Path.isInside($0, target.path) && builtFiles.contains($0) }
    }
    guard !targets.isEmpty else { return }
    let subject = "\(targets.map(\.name).listed()) \(targets.count == 1 ? "is" : "are") in no build yet."
    let (instruction, text) = try advice(given: BuildDetection(in: index), newFiles: newFiles)
    lines = [subject + " " + instruction] + text.map { "  " + $0 }
  }

  private static func targets(of entry: ModuleEntry) -> [ModuleEntry] {
    guard let folder = entry.tests else { return [entry] }
    var tests = ModuleEntry(name: entry.name + "Tests", kind: entry.kind, path: folder)
    tests.type = .test
    tests.dependencies = [entry.name] + entry.testDependencies
    return [entry, tests]
  }

  private func advice(given builds: BuildDetection, newFiles: [String]) -> (instruction: String, lines: [String]) {
    let folder = Path.commonFolder(of: targets.map(\.path))
    // The nearest such file above the new folder, or else any.
    let nearest = { (system: BuildSystem) in
      let files = builds[system].filter { !newFiles.contains($0) }
      return files.filter { Path.isInside(folder, Path.parent(of: $0)) }.max { $0.count < $1.count } ?? files.first
    }
    if let podspec = newFiles.first(where: { $0.contains(".podspec") }) {
      let podfile = nearest(.cocoapods) ?? "Podfile"
      let path = Path.relativePath(from: Path.parent(of: podfile), to: Path.parent(of: podspec))
      return (
        "Add to \(podfile), and run 'pod install':",
        ["pod '\(Path.name(of: podspec).prefix { $0 != "." })', :path => \(JSON.quote(path))"]
      )
    }
    if let spec = nearest(.xcodegen) {
      let route = { (path: String) in YAML.scalar(Path.relativePath(from: Path.parent(of: spec), to: path)) }
      guard let own = newFiles.first(where: { $0.hasSuffix(".yml") || $0.hasSuffix(".yaml") }) else {
        return ("Add under 'targets' in \(spec):", targets.flatMap { xcodeGenLines(for: $0, path: route($0.path)) })
      }
      return ("Add under 'include' in \(spec):", ["- " + route(own)])
    }
    if !builds.tuistProjects.isEmpty {
      return ("Add to the targets of a Project.swift, and run 'tuist generate':", targets.map(tuistLine))
    }
    if !builds[.bazel].isEmpty { return ("Add a BUILD.bazel to each folder:", targets.flatMap(bazelLines)) }
    if let package = nearest(.swiftpm), Path.isInside(folder, Path.parent(of: package)) || builds[.xcode].isEmpty {
      let isInside = Path.isInside(folder, Path.parent(of: package))
      let file = isInside ? package : "a new Package.swift at the root"
      return (
        "Add to the targets of \(file):",
        targets.map { packageLine(for: $0, in: isInside ? Path.parent(of: package) : "") }
      )
    }
    let place =
      builds[.xcode].first.map { "In \($0), choose File > New > Target, and give each its folder:" }
      ?? "Add a target for each:"
    return (
      place,
      targets.map {
        "\($0.name): \($0.path)" + ($0.dependencies.isEmpty ? "" : ", depending on \($0.dependencies.listed())")
      }
    )
  }

  private func packageLine(for target: ModuleEntry, in package: String) -> String {
    let function = target.type == .test ? "testTarget" : target.type == .executable ? "executableTarget" : "target"
    let path = JSON.quote(Path.relativePath(from: package, to: target.path))
    return
      ".\(function)(name: \(JSON.quote(target.name)), dependencies: \(JSON(target.dependencies).inline), path: \(path)),"
  }

  private func tuistLine(for target: ModuleEntry) -> String {
    let product = target.type == .test ? "unitTests" : target.type == .executable ? "app" : "framework"
    let dependencies = target.dependencies.map { ".target(name: \(JSON.quote($0)))" }.joined(separator: ", ")
    return """
      .target(name: \(JSON.quote(target.name)), destinations: .iOS, product: .\(product), bundleId: "com.example.\(target.name)", \
      sources: [.glob(.relativeToRoot(\(JSON.quote(target.path + "/**"))))], dependencies: [\(dependencies)]),
      """
  }

  private func xcodeGenLines(for target: ModuleEntry, path: String) -> [String] {
    let type = target.type == .test ? "bundle.unit-test" : target.type == .executable ? "application" : "framework"
    let dependencies = target.dependencies.map {
      "{target: \(YAML.scalar(manifest.module(named: $0)?.build?.name ?? $0))}"
    }
    return [
      target.name + ":", "  type: " + type, "  platform: iOS", "  sources: [\(path)]",
      "  dependencies: [\(dependencies.joined(separator: ", "))]",
    ]
  }

  private func bazelLines(for target: ModuleEntry) -> [String] {
    let rule = target.type == .test ? "swift_test" : target.type == .executable ? "swift_binary" : "swift_library"
    let labels = target.dependencies.compactMap(manifest.module(named:)).map { module in
      module.build.flatMap { $0.system == .bazel ? "//\($0.project):\($0.name)" : nil }
        ?? "//\(module.path):\(module.name)"
    }
    let name = JSON.quote(target.name)
    return [
      "# \(target.path)/BUILD.bazel", "load(\"@rules_swift//swift:swift.bzl\", \"\(rule)\")",
      "\(rule)(name = \(name), module_name = \(name), srcs = glob([\"**/*.swift\"]), deps = \(JSON(labels).inline))",
    ]
  }
}
