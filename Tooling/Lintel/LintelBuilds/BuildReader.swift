import LintelManifest
import LintelSupport

/// Reads the files of one build system: files in, targets out.
protocol BuildReader: Sendable {
  /// - Parameter path: A project, spec, manifest or folder, from the root.
  func read(_ path: String) throws -> Reading
}

/// What a reader found in one project, spec or package.
struct Reading: Sendable {
  var targets: [TargetDeclaration] = []
  var notes: [BuildNote] = []
  /// The other projects and packages that it refers to.
  var references: [BuildSource] = []
  /// Why a package's manifest does not dump. The caller decides whether it can do without.
  var failure: Failure?

  mutating func note(_ message: String, at location: Location) {
    notes.append(BuildNote(location: location, message: message))
  }

  mutating func add(_ other: Reading) {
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

/// How one target refers to another.
enum TargetKey: Hashable, Sendable {
  /// By its name or its id in a project, or in a Bazel package.
  case target(String, project: String)
  /// By a product of the package in a folder.
  case product(String, package: String)
  /// By a product of a package whose folder has this name, in small letters.
  case productOfIdentity(String, identity: String)
  /// By a product of whichever package has one of that name.
  case anyProduct(String)
  /// By the name of the framework or library that it builds, without its ending.
  case builtFile(String)
  case pod(String)
}

/// A target whose dependencies have not been resolved yet.
struct TargetDeclaration: Sendable {
  struct Reference: Sendable {
    /// What to do when no key leads to a target.
    enum Fallback: Sendable {
      case ignore
      /// It is from outside the repository.
      case external(String)
      /// It may be a module that modules.yaml lists under this name.
      case listed(String)
    }

    /// The first that leads to a target decides.
    let keys: [TargetKey]
    let location: Location
    var fallback: Fallback = .ignore
    var isImplied: Bool = false
    /// The names under which it imports targets that have others.
    var aliases: [String: String] = [:]
  }

  var target: BuildTarget
  /// The keys that lead to it.
  var keys: [TargetKey] = []
  var references: [Reference] = []
  var layout: PackageLayout?
}

/// How a SwiftPM target's files are chosen, which is what an entry under `modules` needs. Paths are from the root.
package struct PackageLayout: Sendable {
  /// False when the repository does not hold the target, as with a downloaded binary or generated sources.
  package let hasFolder: Bool
  /// Nil for all that the folder holds.
  package let sources: [String]?
}
