import LintelManifest
import LintelSupport

extension Manifest {
  /// The kind with this name. It throws, with a suggestion, if there is none.
  func requireKind(_ name: String) throws -> Kind {
    guard let kind = kind(named: name) else {
      throw Failure.unknown("kind", name, among: kinds.map(\.name))
    }
    return kind
  }
}

extension Module {
  /// The entries of the module's `test_dependencies`, or of its `dependencies`.
  func dependencies(forTests: Bool) -> [Dependency] {
    forTests ? testDependencies : dependencies
  }
}
