import LintelSupport

/// Each way to find modules. Its raw value is its key under `discover`.
package enum BuildSystem: String, CaseIterable, Sendable {
  case xcode, xcodegen, cocoapods, bazel, tuist, swiftpm, folders
}

/// How a target's list of dependencies limits what it may import.
package enum Linking: Sendable {
  /// It lists each module that it imports.
  case direct
  /// It may also import what those depend on.
  case transitive
  /// The build finds what is imported by itself, or the list could not be read whole.
  case implicit
}

/// What a build system says about one of its targets. Every path is from the root.
package struct BuildTarget: Sendable {
  package let system: BuildSystem
  /// The target's name in the build.
  package var name: String
  /// The name that code imports.
  package var moduleName: String
  package var type: ModuleType
  /// Where the build declares it.
  package let location: Location
  /// The Xcode project, package, pod or Bazel package that it is part of.
  package let project: String
  /// The folder that holds most of its sources.
  package var folder: String
  /// Its Swift and Objective-C files.
  package var files: [String] = []
  /// Source files and folders that the build names, and that are not there.
  package var missing: [String] = []
  /// Files and folders that the build leaves out of it on purpose.
  package var omitted: [String] = []
  /// Other files and folders that it is built from, such as resources.
  package var inputs: [String] = []
  /// Further names that code imports it by.
  package var aliases: [String] = []
  /// What it uses from outside the repository.
  package var externals: [String] = []
  /// The products of local packages that it uses, and that no reader has read.
  package var listedProducts: [String] = []
  /// The modules that it lists only to have them built first, and does not link.
  package var buildOrderDependencies: Set<String> = []
  package var linking: Linking = .direct
  /// Whether the build lets only tests use it.
  package var isTestOnly: Bool = false
  /// Whether a product of its package holds it.
  package var isProduct: Bool = false
  /// For a folder module, the name of the module that compiles its files.
  package var partOf: String?

  package init(
    system: BuildSystem,
    name: String,
    moduleName: String? = nil,
    type: ModuleType,
    at location: Location,
    project: String
  ) {
    self.system = system
    self.name = name
    self.moduleName = Module.importName(for: moduleName ?? name)
    self.type = type
    self.location = location
    self.project = project
    folder = Path.parent(of: location.file)
  }
}

/// A target, under a name that no other module of the repository has.
package struct DiscoveredModule: Sendable {
  /// One entry of a target's list of dependencies.
  package struct Requirement: Sendable {
    /// The modules that it stands for: one, or each target of a package's product.
    package let names: [String]
    package let location: Location
    /// Whether the build needs it even if no file imports it, as with a test's host.
    package let isImplied: Bool
    /// Whether no build file declares it. It is then listed under `modules`, or is from outside the repository.
    package let isUnresolved: Bool

    package init(
      names: [String],
      location: Location,
      isImplied: Bool,
      isUnresolved: Bool
    ) {
      self.names = names
      self.location = location
      self.isImplied = isImplied
      self.isUnresolved = isUnresolved
    }
  }

  package internal(set) var name: String
  package internal(set) var target: BuildTarget
  package let requirements: [Requirement]
  /// Whether it is a placeholder for a target that has left the build but still has an entry under `modules`.
  private(set) var isRemoved: Bool = false

  init(placeholderFor entry: Node.Pair) {
    let target = BuildTarget(
      system: .folders,
      name: entry.key,
      type: .library,
      at: entry.keyNode.location,
      project: "")
    self.init(name: entry.key, target: target, requirements: [])
    isRemoved = true
  }

  package init(name: String, target: BuildTarget, requirements: [Requirement]) {
    self.name = name
    self.target = target
    self.requirements = requirements
  }
}
