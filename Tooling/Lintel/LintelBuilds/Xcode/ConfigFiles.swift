import LintelFiles
import LintelSupport
import Synchronization

/// Reads .xcconfig files, each once.
final class ConfigFiles: Sendable {
  private typealias Setting = (name: String, value: String)

  /// How many files one xcconfig may bring in, counting one that comes twice as two.
  private static let maximumIncludes: Int = 256

  private let index: FileIndex
  private let cache: Mutex<[String: [[String: String]]]> = Mutex([:])

  init(index: FileIndex) { self.index = index }

  /// The levels of settings in a file and those that it includes. A missing file, such as one with secrets, has none.
  func levels(at path: String?) throws -> [BuildSettings.Level] {
    guard let path else { return [] }
    let tables = try cache.withLock { cache in
      if let known = cache[path] { return known }
      var includes = 0
      // A later line of a setting wins, and inherits from the one before. So each repeat starts a level.
      var tables: [[String: String]] = [[:]]
      let settings = try settings(at: path, includedBy: [], includes: &includes)
      for (name, value) in settings.reversed() {
        if tables[tables.count - 1][name] != nil { tables.append([:]) }
        tables[tables.count - 1][name] = value
      }
      cache[path] = tables
      return tables
    }
    return tables.map { table in { table[$0] } }
  }

  private func settings(
    at path: String,
    includedBy chain: [String],
    includes: inout Int
  ) throws -> [Setting] {
    guard let file = index.existing(path), index.hasFile(at: file) else { return [] }
    guard !chain.contains(file) else { return [] }
    includes += 1
    guard includes <= Self.maximumIncludes else {
      let problem = "it includes more than the limit of \(Self.maximumIncludes) files"
      throw Failure.damaged(problem, at: Location(chain[0]))
    }
    var settings: [Setting] = []
    for line in try index.buildText(of: file).lines.map(\.trimmed) {
      if line.hasPrefix("#include") {
        guard let included = includedPath(in: line, of: file) else { continue }
        settings += try self.settings(at: included, includedBy: chain + [file], includes: &includes)
      } else if let setting = Self.setting(in: line) {
        settings.append(setting)
      }
    }
    return settings
  }

  private func includedPath(in line: String, of file: String) -> String? {
    guard let quoted = line.split(separator: "\"").dropFirst().first else { return nil }
    return index.path(String(quoted), from: Path.parent(of: file))
  }

  private static func setting(in line: String) -> Setting? {
    let code = line[..<(line.firstRange(of: "//")?.lowerBound ?? line.endIndex)]
    let name = code.prefix { $0 != "[" && $0 != "=" }
    var rest = code[name.endIndex...]
    // Every SDK counts, so a condition such as `[sdk=iphoneos*]` is dropped.
    while rest.first == "[" {
      rest = rest.drop { $0 != "]" }.dropFirst().drop(while: \.isWhitespace)
    }
    guard rest.popFirst() == "=" else { return nil }
    var value = String(rest).trimmed
    if value.hasSuffix(";") { value.removeLast() }
    return (String(name).trimmed, value)
  }
}
