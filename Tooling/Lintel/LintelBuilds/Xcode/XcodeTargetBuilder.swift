import LintelFiles
import LintelManifest
import LintelSupport

/// Puts one native target together from what a project says about it, in either of Xcode's formats.
struct XcodeTargetBuilder {
  private var target: BuildTarget
  private var keys: [TargetKey]
  private var references: [TargetReference] = []
  private var hosts: [TargetReference] = []
  private var result: ReadResult = ReadResult()

  /// - Parameter project: The .xcodeproj folder, from the root.
  init(
    name: String,
    id: String,
    productType: String,
    at location: Location,
    project: String
  ) {
    target = BuildTarget(
      system: .xcode,
      name: name,
      type: ModuleType(product: productType),
      at: location,
      project: project)
    // Xcode finds dependencies by itself, and Swift links what it imports.
    target.linking = .implicit
    target.inputs = [location.file]
    keys = [.target(name, project: project), .target(id, project: project)]
  }

  mutating func apply(
    _ configurations: [BuildConfiguration],
    with resolver: SettingsResolver
  ) throws {
    guard let settings = try resolver.apply(configurations, to: &target, notes: &result.notes) else {
      return
    }
    keys.append(.builtFile(settings.text(of: "PRODUCT_NAME")))
    if target.type == .test { addHost(from: settings) }
  }

  /// - Parameter location: Where the project lists the file.
  mutating func add(
    _ file: XcodeFile,
    to phase: BuildPhaseKind,
    at location: @autoclosure () -> Location,
    in index: FileIndex
  ) {
    let written = file.original.written
    if let variants = file.variants {
      target.inputs += variants
    } else if let path = file.path {
      if phase == .compiled { target.addFile(path, in: index) } else { target.inputs.append(path) }
    } else if phase == .compiled, written.hasSuffix(".swift") {
      result.note("\(written) of \(target.name) is not in the repository, so it is not checked", at: location())
    }
  }

  mutating func addFiles(
    of folders: SynchronizedFolders,
    forTarget key: String
  ) throws {
    try folders.addFiles(ofTarget: key, to: &target)
  }

  mutating func add(_ dependencies: [TargetReference]) { references += dependencies }

  mutating func add(_ dependency: TargetReference?) {
    if let dependency { references.append(dependency) }
  }

  /// Adds the app that a test runs in, as the first of these keys that leads to a target.
  mutating func addHost(_ keys: [TargetKey], at location: Location) {
    guard !keys.isEmpty else { return }
    hosts.append(TargetReference(keys: keys, location: location, isImplied: true))
  }

  mutating func finish() -> ReadResult {
    target.sortFilesAndInferFolder()
    references += hosts
    result.targets = [TargetDeclaration(target: target, keys: keys, references: references)]
    return result
  }

  private mutating func addHost(from settings: BuildSettings) {
    var keys: [TargetKey] = []
    let hostPath = Path.components(of: settings.text(of: "TEST_HOST"))
    if let app = hostPath.first(where: { $0.hasSuffix(".app") }) {
      keys.append(.builtFile(Path.stem(of: app)))
    }
    let tested = settings.text(of: "TEST_TARGET_NAME")
    if !tested.isEmpty { keys.append(.target(tested, project: target.project)) }
    addHost(keys, at: target.location)
  }
}
