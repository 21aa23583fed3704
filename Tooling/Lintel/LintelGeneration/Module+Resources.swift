import LintelManifest
import LintelSupport

extension Module {
  /// The paths of its declared resources, from the root.
  var resourcePaths: [String] {
    (packaging?.resources ?? []).map { Path.join(path, $0) }
  }
}
