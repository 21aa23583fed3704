import LintelManifest

/// A target whose dependencies have not been resolved yet.
struct TargetDeclaration: Sendable {
  var target: BuildTarget
  /// The keys by which other targets can refer to it.
  var keys: [TargetKey] = []
  var references: [TargetReference] = []
  var layout: PackageLayout?
}

/// How a SwiftPM target's files are chosen, which is what an entry under `modules` needs. Paths are from the root.
package struct PackageLayout: Sendable {
  /// False when the repository does not hold the target, as with a downloaded binary or generated sources.
  package let hasFolder: Bool
  /// Nil for all that the folder holds.
  package let sources: [String]?
}
