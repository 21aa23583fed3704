import LintelManifest
import LintelSupport

/// A small repository that shows a rule. Each line that must get a finding ends in a comment that says `fails`.
package struct Example: Sendable {
  /// modules.yaml from its second line on, or nil for one module that has the rule on.
  private let manifest: String?
  private let sources: [(path: String, text: String)]

  /// One Swift file.
  init(_ code: String) {
    manifest = nil
    sources = [("Cards/Example.swift", code)]
  }

  init(manifest: String) { self.init(manifest, [:]) }

  init(_ manifest: String, _ files: KeyValuePairs<String, String>) {
    self.manifest = manifest
    sources = files.map { ($0, $1) }
  }

  /// What to show: each file's path, or nil where the path does not matter, and its text.
  package var listing: [(path: String?, text: String)] {
    manifest.map { [(Manifest.fileName, $0)] + sources } ?? sources.map { (nil, $0.text) }
  }

  /// Every file of the repository. A module's folder is there even when the example gives it no file.
  package func files(for rule: String) -> [(path: String, text: String)] {
    let single = "kinds: {feature: {rules: [\(rule)]}}\nmodules: {Cards: {kind: feature, path: Cards}}"
    return [(Manifest.fileName, "version: 1\n\(manifest ?? single)")] + sources
  }
}
