import LintelManifest

/// A small repository that shows a rule. Each line that must get a finding ends in a comment that says `fails`.
package struct Example: Sendable {
  /// The text of modules.yaml after its `version` line. Nil stands for a single module that has the rule on.
  private let manifest: String?
  private let sources: [(path: String, text: String)]

  /// An example that is a single Swift file.
  init(_ code: String) {
    manifest = nil
    sources = [("Cards/Example.swift", code)]
  }

  init(manifest: String) { self.init(manifest, [:]) }

  init(_ manifest: String, _ files: KeyValuePairs<String, String>) {
    self.manifest = manifest
    sources = files.map { ($0, $1) }
  }

  /// The files as the rule reference shows them. A path is nil where it does not matter.
  package var listing: [(path: String?, text: String)] {
    guard let manifest else { return sources.map { (nil, $0.text) } }
    return [(Manifest.fileName, manifest)] + sources
  }

  /// Every file of the repository. A module's folder is there even when the example gives it no file.
  package func files(for rule: String) -> [(path: String, text: String)] {
    let single = "kinds: {feature: {rules: [\(rule)]}}\nmodules: {Cards: {kind: feature, path: Cards}}"
    return [(Manifest.fileName, "version: 1\n\(manifest ?? single)")] + sources
  }
}
