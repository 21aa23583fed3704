import LintelFiles
import LintelSupport
import Synchronization

/// Reads the .xcconfig files of one project, each once.
final class ConfigFiles: Sendable {
  /// What an xcconfig sets, with all that it includes.
  struct Content: Sendable {
    let table: SettingsTable
    /// The files that were read. A missing one, such as a file with secrets, sets nothing.
    let files: [String]
  }

  /// How many files one xcconfig may bring in, counting one that comes twice as two.
  private static let maximumIncludes: Int = 256

  private let index: FileIndex
  private let projectFolder: String
  private let cache: Mutex<[String: Content]> = Mutex([:])

  init(index: FileIndex, projectFolder: String) {
    self.index = index
    self.projectFolder = projectFolder
  }

  func content(at path: String) throws -> Content {
    try cache.withLock { cache in
      if let known = cache[path] { return known }
      var files: [String] = []
      let lines = try existingFile(path).map { try assignments(in: $0, includedBy: [], files: &files) }
      let content = Content(table: SettingsTable(lines: lines ?? []), files: files.unique())
      cache[path] = content
      return content
    }
  }

  private func assignments(
    in file: String,
    includedBy chain: [String],
    files: inout [String]
  ) throws -> [SettingAssignment] {
    guard !chain.contains(file) else { return [] }
    files.append(file)
    guard files.count <= Self.maximumIncludes else {
      let problem = "it includes more than the limit of \(Self.maximumIncludes) files"
      throw Failure.damaged(problem, at: Location(files[0]))
    }
    let includers = [file] + chain
    var found: [SettingAssignment] = []
    for line in ConfigLine.all(in: try index.buildText(of: file), of: file) {
      switch line {
      case .assignment(let assignment): found.append(assignment)
      case .include(let written):
        guard let included = includedFile(written, includers: includers) else { continue }
        found += try assignments(in: included, includedBy: includers, files: &files)
      }
    }
    return found
  }

  /// Xcode looks beside each file that led to the include, the nearest first, and then in the project's folder.
  private func includedFile(_ written: String, includers: [String]) -> String? {
    let hasExtension = !Path.fileExtension(of: written).isEmpty
    let names = hasExtension ? [written] : [written, written + ".xcconfig"]
    for folder in includers.map(Path.parent) + [projectFolder] {
      let paths = names.compactMap { index.path($0, from: folder) }
      if let file = paths.compactMap(existingFile).first { return file }
    }
    return nil
  }

  private func existingFile(_ path: String) -> String? {
    index.existing(path).flatMap { index.hasFile(at: $0) ? $0 : nil }
  }
}
