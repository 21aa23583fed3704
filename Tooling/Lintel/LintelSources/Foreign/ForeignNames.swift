import LintelFiles
import LintelSupport
import LintelSyntax

/// The Swift names that the other files of a repository may mean: storyboards, property lists, models, Objective-C
/// and more. The compiler sees none of these uses.
package struct ForeignNames: Sendable {
  package struct Use: Sendable {
    package let file: ForeignFile
    package let mention: ForeignMention
  }

  /// Sorted by path.
  package let files: [ForeignFile]
  private var numbering: NameNumbering
  /// For each numbered name, the index of its last link.
  private var lastLinks: [Int32] = []
  /// One link for each mention. It leads to the one before it that has the same name, or to -1.
  private var links: [(file: Int32, mention: Int32, previous: Int32)] = []

  /// Reads every such file in the folders that the index walked, on all cores.
  package init(in index: FileIndex) throws {
    files = try Self.candidates(in: index).parallelMap(minimum: 8) { path, format in
      try ForeignFile(reading: path, as: format, in: index.root)
    }
    let mentionCount = files.reduce(0) { $0 + $1.mentions.count }
    numbering = NameNumbering(expecting: mentionCount / 4)
    links.reserveCapacity(mentionCount)
    for (fileNumber, file) in files.enumerated() {
      for (position, mention) in file.mentions.enumerated() {
        let number = numbering.insert(mention.name)
        if number == lastLinks.count { lastLinks.append(-1) }
        links.append((Int32(fileNumber), Int32(position), lastLinks[number]))
        lastLinks[number] = Int32(links.count - 1)
      }
    }
  }

  /// Every name that some file mentions.
  package var names: [Name] { numbering.names }

  package func contains(_ name: Name) -> Bool { numbering.number(of: name) != nil }

  /// The uses of a name, in the order of their files' paths.
  package func uses(of name: Name) -> [Use] {
    guard let number = numbering.number(of: name) else { return [] }
    var uses: [Use] = []
    var next = lastLinks[number]
    while next >= 0 {
      let link = links[Int(next)]
      let file = files[Int(link.file)]
      uses.append(Use(file: file, mention: file.mentions[Int(link.mention)]))
      next = link.previous
    }
    return uses.reversed()
  }

  private static func candidates(in index: FileIndex) throws -> [(path: String, format: ForeignFormat)] {
    let found = index.unsortedPaths { name in
      guard !FileIndex.isHidden(name) else { return false }
      let isContainer = name.hasSuffix(".xcodeproj") || name == tuistHelpers
      return isContainer || ForeignFormat(fileName: name) != nil
    }
    var candidates: [(path: String, format: ForeignFormat)] = []
    for path in found {
      let name = Path.name(of: path)
      if let format = ForeignFormat(fileName: name) {
        candidates.append((path, format))
      } else if name != tuistHelpers {
        candidates += ["project.pbxproj", "project.xcproj"].map { (Path.join(path, $0), .project) }
      } else if index.kind(at: path) == .folder {
        let helpers = try Files.contents(of: Path.join(index.root, path))
        candidates += helpers.map { (Path.join(path, $0), .project) }
      }
    }
    return candidates.filter { index.kind(at: $0.path) == .file }.sorted(on: \.path)
  }

  /// The folder of the Swift files that Tuist's manifests share, where a property list is often written.
  private static let tuistHelpers: String = "ProjectDescriptionHelpers"
}
