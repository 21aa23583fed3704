import LintelFiles
import LintelSupport

/// The place at which a path or a pattern from the root stops matching the files and folders that are there.
struct PathMismatch {
  private let components: [String]
  /// The index of the first component that matches nothing.
  private let position: Int
  /// The names that are there in its place.
  private let siblings: [String]
  private let index: FileIndex

  /// Nil if the pattern matches something. Behind a `**`, only a misspelt last name counts as a mismatch, since the
  /// pattern may be for folders that are not walked.
  init?(of pattern: String, in index: FileIndex) throws {
    let components = Path.components(of: Path.normalized(pattern) ?? "")
    self.components = components
    self.index = index
    var paths = [""]
    for (position, component) in components.enumerated() {
      guard component != "**" else {
        guard let last = components.last, let meant = Self.nameMeant(by: last, in: index) else {
          return nil
        }
        self.position = components.count - 1
        siblings = [meant]
        return
      }
      let name = NamePattern(component.withStarsForPlaceholders)
      let folders = paths.filter { index.kind(at: $0) == .folder }
      let listings = try folders.map { try index.entries(of: $0).map(\.name) }
      paths = zip(folders, listings).flatMap { folder, names in
        names.filter(name.matches).map { Path.join(folder, $0) }
      }
      guard paths.isEmpty else { continue }
      self.position = position
      siblings = listings.flatMap { $0 }
      return
    }
    return nil
  }

  /// The pattern with a name corrected, or with `**` in front if its one name is found only further down.
  var correction: String? {
    if let name = PatternCorrection(of: components[position], among: siblings).likeliest {
      var corrected = components
      corrected[position] = name
      return corrected.joined(separator: "/")
    }
    let first = NamePattern(components[0])
    let isDeeper = position == 0 && index.names.contains(where: first.matches)
    return isDeeper ? (["**"] + components).joined(separator: "/") : nil
  }

  /// Whether another checkout may well have it, since git ignores it or tools make it.
  var mayBeGenerated: Bool {
    let example = components.map { $0.replacing("*", with: "x") }.joined(separator: "/")
    if components[position...].contains(where: FileIndex.isMadeByTools) { return true }
    if index.isIgnored(example, isFolder: true) { return true }
    return index.isIgnored(example + "/x", isFolder: false)
  }

  private static func nameMeant(by name: String, in index: FileIndex) -> String? {
    guard !Glob.isPattern(name), !index.names.contains(name) else { return nil }
    return index.names.filter(name.isTypo).min()
  }
}
