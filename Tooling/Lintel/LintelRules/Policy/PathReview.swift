import LintelManifest
import LintelSources
import LintelSupport

/// Finds the paths and patterns that match no file, and the entries of `discover` that add nothing.
struct PathReview: PolicyReview {
  let project: Project

  func ineffectiveLines() throws -> [IneffectiveLine] {
    let document = manifest.document
    var lines = try unmatched("exclude", of: document)
    lines += try unmatched("unbuilt", of: document)
    if let affected = document["affected"] {
      lines += try unmatched("ignore", of: affected)
    }
    for (entry, module) in listedModules {
      if module.inputs.isEmpty, module.exclude.isEmpty { continue }
      lines += try unmatched("inputs", of: entry)
      lines += try unmatched("exclude", of: entry, in: module.path)
    }
    return lines + manifest.discovery.indices.compactMap(repeatedDiscovery)
  }

  /// - Parameter folder: The folder that the patterns start from.
  private func unmatched(
    _ key: String,
    of node: Node,
    in folder: String = ""
  ) throws -> [IneffectiveLine] {
    let start = Glob.escape(folder)
    return try node.policyItems(key).compactMap { item in
      let pattern = Path.join(start, item.text)
      let mismatch = try PathMismatch(of: pattern, in: project.tree.index)
      guard let mismatch, !mismatch.mayBeGenerated else { return nil }
      let place = folder.isEmpty ? "the root" : folder
      return IneffectiveLine(
        unmatched: item,
        "'\(item.text)' under '\(key)' matches no file or folder, from \(place)",
        correction: mismatch.correction.flatMap { Path.relative($0, to: start) })
    }
  }

  /// A build file or a folder is read once, for the first entry that names it.
  private func repeatedDiscovery(at position: Int) -> IneffectiveLine? {
    let entry = manifest.discovery[position]
    let pattern = entry.pattern.withStarsForPlaceholders
    let covering = manifest.discovery.prefix(position).first { earlier in
      let earlierPattern = earlier.pattern.withStarsForPlaceholders
      guard earlier.system == entry.system else { return false }
      // A pattern may well name a file again, but only a folder's entry has a name and a type that would be lost.
      let hasSettings = entry.name != nil || entry.type != nil
      return earlierPattern == pattern || (hasSettings && Glob(earlierPattern).matches(pattern))
    }
    guard let covering else { return nil }
    guard !manifest.discovered.contains(where: { $0.target.location == entry.location }) else {
      return nil
    }
    return IneffectiveLine(
      PolicyItem(text: entry.pattern, location: entry.location),
      "This entry of 'discover' adds nothing, since the one on line \(covering.location.line) finds all of it first",
      fix: "Move it above that entry, or remove it.")
  }
}
