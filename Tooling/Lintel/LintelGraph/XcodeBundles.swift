import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Knows which files of an .xcodeproj or an .xcworkspace no build depends on.
struct XcodeBundles {
  private static let userStateNames: Set<String> = [
    "xcuserdata", "IDEWorkspaceChecks.plist", "IDETemplateMacros.plist",
  ]

  private let index: FileIndex
  /// The projects that are read as they are.
  private var readProjects: Set<String> = []
  /// The projects of XcodeGen specs, and the folders of Tuist's projects.
  private var generatedProjects: Set<String> = []

  init(_ manifest: Manifest, index: FileIndex) {
    self.index = index
    for build in manifest.modules.compactMap(\.build) {
      if build.system == .xcode { readProjects.insert(build.project) }
      if build.system == .xcodegen || build.system == .tuist { generatedProjects.insert(build.project) }
    }
  }

  /// The outermost project or workspace that holds a path.
  static func bundle(holding path: String) -> String? {
    Path.ancestors(of: path).reversed().first { $0.hasSuffix(".xcodeproj") || $0.hasSuffix(".xcworkspace") }
  }

  /// Whether it is the state of someone's Xcode, or a tool writes it from a spec, whose own change is what counts.
  func isDerived(_ path: String) -> Bool {
    if Path.components(of: path).contains(where: Self.userStateNames.contains) { return true }
    // No spec says which versions the packages were resolved to.
    guard let bundle = Self.bundle(holding: path), Path.name(of: path) != "Package.resolved" else { return false }
    guard !readProjects.contains(bundle) else { return false }
    let folder = Path.parent(of: bundle)
    if generatedProjects.contains(bundle) || generatedProjects.contains(folder) { return true }
    if Path.name(of: bundle) == "Pods.xcodeproj" { return index.isVendored(bundle) }
    return bundle.hasSuffix(".xcodeproj") && projectNames(ofSpecsIn: folder).contains(Path.stem(of: bundle))
  }

  /// A spec may stand beside its project without being under `discover`.
  private func projectNames(ofSpecsIn folder: String) -> [String] {
    let spec = try? index.buildDocument(at: Path.join(folder, "project.yml"))
    let tuistPath = Path.join(folder, "Project.swift")
    let tuistText = index.isTuistFile(tuistPath) ? try? index.buildText(of: tuistPath) : nil
    let tuistName = tuistText.flatMap { PackageOutline($0, file: tuistPath).firstName }
    return [spec?["name"]?.spelling, tuistName].compactMap { $0 }
  }
}
