import LintelBuilds
import LintelFiles
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// A first modules.yaml for a repository that has none.
package struct Adoption {
  package struct Options {
    /// Patterns of the names or the folders of features.
    let features: [String]
    /// Patterns of what is never read.
    let exclude: [String]
    /// Whether packages are discovered at every run, instead of listed once.
    let isLive: Bool

    package init(features: [String], exclude: [String], isLive: Bool) {
      self.features = features
      self.exclude = exclude.map { Path.normalized($0) ?? $0 }
      self.isLive = isLive
    }
  }

  package let text: String
  package let report: AdoptionReport

  package init(
    root: String,
    options: Options,
    vocabulary: RuleVocabulary,
    progress: @Sendable (String) -> Void
  ) throws {
    let excludes = options.exclude.map { Glob($0) }
    let index = try FileIndex(root: root, excluding: excludes)
    let features = FeaturePatterns(options.features)
    var inventory = try Inventory(
      of: index,
      features: features,
      isLive: options.isLive,
      progress: progress)
    guard !inventory.modules.isEmpty else {
      throw Failure(
        "there is no Swift code in \(root)",
        remedy: "Run 'lintel init' at the top of the repository, or pass --root.")
    }
    var policy = StarterPolicy(
      modules: inventory.modules,
      libraries: inventory.libraries,
      features: features,
      testSupport: inventory.testSupport)
    func repository() throws -> Repository {
      let text = Self.text(of: inventory, policy: policy, exclude: options.exclude)
      let manifest = try Manifest(parsing: text, vocabulary: vocabulary) { _, _ in
        inventory.discovered
      }
      return Repository(root: root, file: TextFile(text), manifest: manifest, index: index)
    }
    let policyText = "version: 1\nmodules:\n" + policy.text()
    let policyManifest = try Manifest(parsing: policyText, vocabulary: vocabulary)
    inventory.listing.assignKinds(by: policyManifest)
    // Imports can be scanned only once there is a manifest. So the first pass declares what the build files say, and
    // the second adds the dependencies that only the imports show.
    let targets = inventory.builds.packages.modules + inventory.discovered
    inventory.listing.declareDependencies(given: [], among: targets)
    let graph = try ModuleGraph(repository())
    let scanned = graph.manifest.modules.map(graph.compiled)
    inventory.listing.declareDependencies(given: scanned, among: targets)

    policy.featureHosts = Self.featureHosts(in: try repository().manifest)
    let owners = try ExistingOwners(in: root)
    policy.ownerAssignments = owners?.assignments(for: graph.manifest.modules) ?? []

    let result = try repository()
    text = result.file.text
    guard text.utf8.count <= Limits.documentBytes else {
      throw Failure(
        "modules.yaml would be over the limit of \(Limits.documentBytes >> 20) MiB",
        remedy: "Run 'lintel init --live' instead.")
    }
    report = try AdoptionReport(of: result, inventory: inventory, features: features, ownersFile: owners?.path)
  }

  /// The libraries with feature folders that only apps and tests depend on.
  private static func featureHosts(in manifest: Manifest) -> [String] {
    let hosts = manifest.modules.filter { $0.kind.name == "feature" }.compactMap(\.partOf).unique()
    let restricted = manifest.targets.filter { !["app", "example", "test"].contains($0.kind.name) }
    let used = Set(restricted.flatMap(\.dependencies).map(\.module))
    return hosts.filter { $0.kind.name == "library" && !used.contains($0.id) }.map(\.name)
  }

  private static func text(
    of inventory: Inventory,
    policy: StarterPolicy,
    exclude: [String]
  ) -> String {
    var sections = [
      """
      # The modules of this repository, and what each may depend on. `lintel check` holds the code to it.
      # `lintel rules` lists the rules, and `lintel schema` prints every key of this file.
      version: \(Manifest.version)

      """
    ]
    func addSection(_ key: String, about comment: String, items: [String]) {
      guard !items.isEmpty else { return }
      sections.append((["# " + comment, key + ":"] + items.map { "  - " + $0 }).text)
    }
    let entries = inventory.builds.entries
    let unbuilt = inventory.unbuilt.map(Glob.escape)
    addSection(
      "discover",
      about: "The build files that modules are read from, at every run.",
      items: entries.map(\.text))
    // A listed module has all of its folder, so only a discovered one can leave a file unbuilt.
    let excluded = exclude + (entries.isEmpty ? unbuilt : [])
    if !excluded.isEmpty {
      sections.append("# Never read.\nexclude: \(YAML.list(excluded))\n")
    }
    addSection(
      "unbuilt",
      about: "Swift that no target builds. A file is checked as soon as a target takes it.",
      items: entries.isEmpty ? [] : unbuilt.map(YAML.scalar))
    let apps = inventory.listing.namesToAssign(to: "app")
    let libraries = inventory.listing.namesToAssign(to: "library")
    sections.append(policy.text(apps: apps, libraries: libraries))
    let lines = inventory.listing.drafts.map(\.entry).flatMap { entry in
      let fitsOnOneLine = entry.inline.count <= 118
      return fitsOnOneLine ? [entry.inline] : entry.lines()
    }
    let indented = lines.map { "  " + $0 }
    if !lines.isEmpty { sections.append((["modules:"] + indented).text) }
    return sections.joined(separator: "\n")
  }
}
