import LintelFiles
import LintelSupport
import Synchronization

/// Reads .xcconfig files, each once.
final class ConfigFiles: Sendable {
  private typealias Setting = (name: String, value: String)

  /// How many files one xcconfig may bring in, counting one that comes twice as two.
  private static let mostIncludes: Int = 256

  private let index: FileIndex
  private let cache: Mutex<[String: [[String: String]]]> = Mutex([:])

  init(index: FileIndex) { self.index = index }

  /// The levels of settings in a file and those that it includes. A file that is not there, as a secret one often is
  /// not, has none.
  func levels(at path: String?) throws -> [BuildSettings.Level] {
    guard let path else { return [] }
    let tables = try cache.withLock { cache in
      if let known = cache[path] { return known }
      var includes = 0
      // A later line of a setting wins, and inherits from the one before. So each repeat starts a level.
      var tables: [[String: String]] = [[:]]
      for (name, value) in try settings(at: path, includedBy: [], includes: &includes).reversed() {
        if tables[tables.count - 1][name] != nil { tables.append([:]) }
        tables[tables.count - 1][name] = value
      }
      cache[path] = tables
      return tables
    }
    return tables.map { table in { table[$0] } }
  }

  private func settings(at path: String, includedBy chain: [String], includes: inout Int) throws -> [Setting] {
    guard let file = index.existing(path), index.kind(at: file) == .file, !chain.contains(file) else { return [] }
    includes += 1
    guard includes <= Self.mostIncludes else {
      throw Failure.damaged("it includes more than the limit of \(Self.mostIncludes) files", at: Location(chain[0]))
    }
    var settings: [Setting] = []
    for line in try index.buildText(of: file).lines.map(\.trimmed) {
      if line.hasPrefix("#include") {
        let written = line.split(separator: "\"").dropFirst().first.map(String.init)
        guard let included = written.flatMap({ index.path($0, from: Path.parent(of: file)) }) else { continue }
        settings += try self.settings(at: included, includedBy: chain + [file], includes: &includes)
        continue
      }
      let code = line[..<(line.firstRange(of: "//")?.lowerBound ?? line.endIndex)]
      // Every SDK counts, so a condition such as `[sdk=iphoneos*]` is dropped.
      let name = code.prefix { $0 != "[" && $0 != "=" }
      var rest = code[name.endIndex...]
      while rest.first == "[" { rest = rest.drop { $0 != "]" }.dropFirst().drop(while: \.isWhitespace) }
      guard rest.popFirst() == "=" else { continue }
      let value = String(rest).trimmed
      settings.append((String(name).trimmed, value.hasSuffix(";") ? String(value.dropLast()) : value))
    }
    return settings
  }
}
