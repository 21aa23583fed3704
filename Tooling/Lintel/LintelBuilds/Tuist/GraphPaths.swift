import LintelFiles
import LintelManifest
import LintelSupport

/// Turns the absolute paths of the machine that wrote a graph into paths from the root.
struct GraphPaths {
  /// Where the root was on that machine.
  private let recordedRoot: String

  init(
    of graph: Node,
    at file: String,
    projects: [String],
    in index: FileIndex
  ) throws {
    let top = graph["path"]?.spelling ?? Path.commonFolder(of: projects)
    // Of the folders above the graph's own, the root is the one that puts the most projects where they are here.
    let candidates = [index.root] + Path.ancestors(of: top)
    let counts = candidates.map { root in
      let folders = projects.compactMap { Path.relative($0, to: root) }
      let existing = folders.filter { index.kind(at: $0) == .folder }
      let manifests = existing.map { Path.join($0, "Project.swift") }
      return existing.count + manifests.count { index.kind(at: $0) != nil }
    }
    let best = counts.max() ?? 0
    guard best > 0, let position = counts.firstIndex(of: best) else {
      throw Failure(
        "none of this graph's projects is in the repository",
        remedy: "Write it again with 'tuist graph --format json'.",
        at: Location(file))
    }
    recordedRoot = candidates[position]
  }

  func local(_ path: String) -> String? {
    guard Path.isAbsolute(path) else { return Path.normalized(path) }
    return Path.relative(path, to: recordedRoot)
  }

  /// The path of an item that is a path, or has one.
  func local(of item: Node) -> String? {
    let path = item["path"] ?? item.members.first?.value["path"] ?? item
    return path.spelling.flatMap(local(_:))
  }

  func local(in list: Node?) -> [String] { (list?.elements ?? []).compactMap(local(of:)) }
}
