import LintelBuilds
import LintelManifest
import LintelSupport

/// The labels of all that one target depends on.
struct DependencyLabels {
  private(set) var libraries: [TargetSettings.Conditional] = []
  private(set) var macros: [String] = []
  /// The executables that a test may run, each with the variable that holds its path.
  private(set) var programs: [(label: String, variable: String)] = []

  private let target: ExportedTarget
  private let layout: BazelLayout
  /// The conditions on dependencies, by name. Each is removed once its dependency has been added.
  private var conditions: [String: TargetSettings.Condition]

  init(of target: ExportedTarget, in layout: BazelLayout) throws {
    self.target = target
    self.layout = layout
    conditions = target.settings.dependencyConditions
    for dependency in target.dependencies { try add(dependency) }
    try addOutsideModules()
    if let name = conditions.keys.min() {
      throw target.module.notExportable(because: "it has a condition on the product \(name), which is not one module")
    }
  }

  private mutating func add(_ dependency: Module) throws {
    let module = target.module
    guard dependency.type != .plugin else {
      throw module.notExportable(because: "it uses the SwiftPM plugin \(dependency.name)")
    }
    guard let label = layout.labels[dependency] else {
      throw module.notExportable(
        because: "it depends on \(dependency.name), which is skipped",
        remedy: "Skip \(module.name) too, or give \(dependency.name) 'bazel: {label: …}'.")
    }
    let isForTests = target.scope.isTest
    guard dependency.type != .test, dependency.type != .executable || isForTests else {
      throw module.notExportable(
        because: "it depends on \(dependency.name), which is no library",
        remedy: "Move what it needs from there to a library.")
    }
    let condition = conditions.removeValue(forKey: dependency.targetName) ?? .always
    // A macro's own tests link it. All others only expand it.
    if dependency.type == .macro { macros.append(label) }
    if dependency.type != .macro || isForTests {
      libraries.append(([label], condition))
    }
    if dependency.type == .executable {
      programs.append((label, "PATH_OF_" + dependency.importName))
    }
  }

  /// Adds the dependencies from outside the repository.
  ///
  /// A product may hold modules of other names. So an import needs a label only if the module declares no product.
  private mutating func addOutsideModules() throws {
    let module = target.module
    let known = layout.manifest.bazel.labels
    let uses = module.packaging?.uses ?? []
    let products = uses.map { use in
      let qualifiedName = "\(use.package)/\(use.product)"
      return known[qualifiedName] == nil ? use.product : qualifiedName
    }
    let declared = products + module.externals
    let importsNeedLabels = declared.isEmpty && !module.isDiscovered
    let imported = target.outsideImports.filter {
      known[$0] != nil || (importsNeedLabels && !PlatformModules.contains($0))
    }
    for name in (declared + imported).unique() {
      let condition = conditions.removeValue(forKey: name) ?? .always
      if known[name] == nil, PlatformModules.contains(name) { continue }
      guard let labels = known[name] else {
        throw module.notExportable(
          because: "it uses \(name), which is from outside the repository and has no label",
          remedy: "Give its target in modules.yaml, like 'bazel: {labels: {\(name): \"@repository//:\(name)\"}}', "
            + "or [] if it needs none.")
      }
      libraries.append((labels, condition))
    }
  }
}
