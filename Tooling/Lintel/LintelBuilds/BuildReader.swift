import LintelManifest
import LintelSupport

/// Reads the files of one build system: files in, targets out.
protocol BuildReader: Sendable {
  /// - Parameter path: A project, spec, manifest or folder, from the root.
  func read(_ path: String) throws -> ReadResult
}

/// What a reader found in one project, spec or package.
struct ReadResult: Sendable {
  var targets: [TargetDeclaration] = []
  var notes: [BuildNote] = []
  /// The other projects and packages that it refers to.
  var references: [BuildSource] = []
  /// Why `swift package dump-package` failed. The caller decides whether to go on without the package.
  var failure: Failure?

  mutating func note(_ message: String, at location: Location) {
    notes.append(BuildNote(location: location, message: message))
  }

  mutating func add(_ other: ReadResult) {
    targets += other.targets
    notes += other.notes
    references += other.references
  }
}

/// A project, spec, manifest or folder, with the reader that it is for.
package struct BuildSource: Hashable, Sendable {
  package let system: BuildSystem
  package let path: String
}

/// A place in a build file that a reader could not work out, and what it did instead.
package struct BuildNote: Hashable, Sendable, CustomStringConvertible {
  package let location: Location
  package let message: String

  package var description: String { "\(location): warning: \(message)".printable }
}
