import LintelFiles
import LintelSupport

/// The path of a file or group as a project gives it.
struct XcodePath: Sendable {
  /// What the path is relative to. Xcode calls it the source tree.
  enum Base: Sendable {
    case group, project, builtProducts
    /// An SDK, Xcode itself, or a folder that each developer sets.
    case elsewhere

    init(sourceTree: String) {
      switch sourceTree {
      case "SOURCE_ROOT", "SRCROOT", "PROJECT_DIR", "<absolute>": self = .project
      case "BUILT_PRODUCTS_DIR": self = .builtProducts
      default: self = .elsewhere
      }
    }
  }

  let written: String
  let base: Base

  /// The path from the root. It is absolute outside the repository, and nil if only a build can know it.
  ///
  /// - Parameter group: The resolved path of the group that holds it.
  func resolved(group: String?, project: String, in index: FileIndex) -> String? {
    let folder: String? =
      switch base {
      case .group: group
      case .project: project
      case .builtProducts, .elsewhere: nil
      }
    guard let folder else { return nil }
    // The folder is normalized already, and nearly every path is a plain name.
    if !Path.isAbsolute(folder), !Path.isAbsolute(written), let plain = Path.normalized(written) {
      return Path.join(folder, plain)
    }
    if let path = index.path(written, from: folder) { return path }
    return Path.normalized(Path.join(Path.join(index.root, folder), written))
  }
}

/// A file or a group of a project.
struct XcodeFile: Sendable {
  let original: XcodePath
  /// As `XcodePath.resolved` gives it.
  let resolved: String?
  /// For a localized resource or a data model, the file of each language or version.
  var variants: [String]?

  /// The path from the root, or nil if it is built, or lies outside the repository.
  var path: String? { resolved.flatMap { Path.isAbsolute($0) ? nil : $0 } }
}
