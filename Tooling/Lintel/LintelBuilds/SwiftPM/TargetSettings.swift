/// How SwiftPM compiles one target, for another build system that must do the same.
package struct TargetSettings: Sendable {
  /// When a setting or a dependency applies.
  package enum Condition: Sendable, Equatable {
    case always
    /// By SwiftPM's names, such as `macos`.
    case platforms([String])
    /// `debug` or `release`.
    case configuration(String)
    /// While this variable is 1.
    case variable(String)
  }

  package typealias Conditional = (values: [String], condition: Condition)

  /// The name of the package, if the target can use `package` access.
  package var packageName: String?
  package var compilerFlags: [Conditional] = []
  package var linkerFlags: [Conditional] = []
  /// The conditions of those dependencies that have one, by the name of the target or product.
  package var dependencyConditions: [String: Condition] = [:]
  /// The target's folder, from the root.
  package var folder: String?
  /// Files and folders, from the target's folder.
  package var processedResources: [String] = []
  package var copiedResources: [String] = []
  package var pkgConfig: String?
  /// A phrase for each feature that the target uses and these settings cannot express.
  package var unsupported: [String] = []

  package init() {}
}
