import LintelManifest
import LintelSupport

/// Looks for lines without effect in one part of modules.yaml. It reads no file, and stops at a line's first match.
protocol PolicyReview {
  var project: Project { get }

  func ineffectiveLines() throws -> [IneffectiveLine]
}

extension PolicyReview {
  var manifest: Manifest { project.manifest }

  /// The entries of a map at the top of modules.yaml, such as `kinds`.
  func entries(under key: String) -> [Node.Pair] {
    manifest.document[key]?.members ?? []
  }

  /// Each entry under `modules`, with its module.
  var listedModules: some Sequence<(entry: Node, module: Module)> {
    zip(entries(under: "modules"), manifest.modules).lazy.map { ($0.value, $1) }
  }

  func modules(of kind: Kind) -> LazyFilterSequence<[Module]> {
    manifest.modules.lazy.filter { $0.kind === kind }
  }

  func hasModule(matching pattern: NamePattern) -> Bool {
    manifest.modules.contains { pattern.matches($0.name) }
  }

  /// What a name or a pattern that matches no module was probably meant to be.
  func moduleCorrection(of item: PolicyItem) -> String? {
    PatternCorrection(of: item.text, among: manifest.modules.map(\.name)).likeliest
  }
}

/// A line of modules.yaml that has no effect.
struct IneffectiveLine {
  let location: Location
  /// The name, pattern or key that it is about.
  let subject: String
  let message: String
  let fix: String
  /// Whether it could have an effect in a checkout with more modules or files.
  var dependsOnSources: Bool = false
}

extension IneffectiveLine {
  init(_ item: PolicyItem, _ message: String, fix: String) {
    self.init(location: item.location, subject: item.text, message: message, fix: fix)
  }

  /// A name or a pattern that matches nothing.
  ///
  /// - Parameter correction: What was probably meant.
  init(unmatched item: PolicyItem, _ message: String, correction: String?) {
    let question = correction.map { "Did you mean '\($0)'?" }
    let fix = question ?? "Correct it, or remove it until it is needed."
    self.init(item, message, fix: fix)
    dependsOnSources = true
  }
}

/// A key of modules.yaml, or an item of one of its lists.
struct PolicyItem {
  let text: String
  let location: Location
}

extension PolicyItem {
  init(keyOf pair: Node.Pair) {
    self.init(text: pair.key, location: pair.keyNode.location)
  }
}

extension Node {
  /// The texts of the list under a key. A single text is a list of one.
  func policyItems(_ key: String) -> [PolicyItem] {
    guard let list = self[key] else { return [] }
    return ([list] + list.elements).compactMap { node in
      node.spelling.map { PolicyItem(text: $0, location: node.location) }
    }
  }

  func hasValue(_ key: String) -> Bool { self[key]?.isNull == false }

  /// The key itself, if the map has it.
  func policyKey(_ key: String) -> PolicyItem? {
    members.first { $0.key == key }.map(PolicyItem.init(keyOf:))
  }
}
