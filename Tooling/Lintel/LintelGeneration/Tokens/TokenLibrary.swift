import LintelManifest
import LintelSupport

/// The tokens of every file, to be looked up by the names that the code uses.
struct TokenLibrary {
  private let files: [DeclaredPath]
  private let tokens: [DesignToken]
  private let byName: [String: [DesignToken]]
  private let byPath: [String: [DesignToken]]
  private var usedPositions: Set<[Int]> = []

  init(_ settings: TokenSettings, in input: GeneratorInput) throws {
    files = settings.files
    tokens = try settings.files.enumerated().flatMap { index, file in
      guard input.hasFile(at: file.path) else {
        throw Failure(
          "the token file '\(file.path)' does not exist",
          remedy: "Export it there, or correct the path.",
          at: file.location)
      }
      let reader = TokenFileReader(themes: settings.themes, fileIndex: index)
      return try reader.tokens(in: input.text(of: file.path), at: file.path)
    }
    byName = Dictionary(grouping: tokens, by: \.name)
    byPath = Dictionary(grouping: tokens, by: { $0.path.lowercased() })
  }

  /// The paths of a file's tokens that no look-up has reached so far.
  func unusedPaths(inFile index: Int) -> [String] {
    let own = tokens.filter { $0.fileIndex == index }
    let used = Set(own.filter { usedPositions.contains($0.position) }.map(\.path))
    return own.map(\.path).unique().filter { !used.contains($0) }
  }

  /// The token that holds the value for this name, once aliases have been followed.
  mutating func source(of name: String, in theme: String) throws -> DesignToken {
    var token = try token(named: name, in: theme)
    var followed: [DesignToken] = []
    while !followed.contains(where: { $0.position == token.position }) {
      guard !token.isModified else {
        throw token.failure(
          "has a modifier, which lintel cannot apply",
          remedy: "Give it the value that results.")
      }
      usedPositions.insert(token.position)
      followed.append(token)
      guard let path = token.aliasTarget else { return token }
      token = try target(at: path, of: token, in: theme)
    }
    let loop = (followed + [token]).map(\.path).joined(separator: " → ")
    let latest = followed.max { $0.fileIndex < $1.fileIndex } ?? token
    throw latest.failure(
      "is in a loop of aliases: \(loop)",
      remedy: "Give one of them a value.")
  }

  private func token(named name: String, in theme: String) throws -> DesignToken {
    let themedName = DesignToken.name(for: "\(theme).\(name)")
    let sharedName = DesignToken.name(for: name)
    let found = Self.winners(own: byName[themedName] ?? [], shared: byName[sharedName] ?? [])
    guard let token = found.last else {
      let nearestName = themedName.nearest(among: byName.keys.sorted())
      let nearest = nearestName.flatMap { byName[$0.name]?.last?.path }
      throw Failure(
        "no token file has '\(name)' for the theme \(theme)",
        remedy: "Add it, or list a file that has it before yours. The nearest is \(nearest ?? "none").",
        at: files.last?.location)
    }
    if let other = found.first(where: { $0.path != token.path }) {
      throw token.failure(
        "and \(other.path) both stand for '\(name)'",
        remedy: "Rename or remove one of them.")
    }
    return token
  }

  /// A later file wins. Within one file, a theme's own tokens win over shared ones.
  private static func winners(
    own: [DesignToken], shared: [DesignToken]
  ) -> [DesignToken] {
    let latestFile = (own + shared).map(\.fileIndex).max()
    let latest = own.last?.fileIndex == latestFile ? own : shared
    return latest.filter { $0.fileIndex == latestFile }
  }

  private func target(
    at path: String,
    of alias: DesignToken,
    in theme: String
  ) throws -> DesignToken {
    let candidates = byPath[path.lowercased()] ?? []
    let found = Self.winners(
      own: candidates.filter { $0.theme == theme },
      shared: candidates.filter { $0.theme == nil })
    guard let target = found.last else {
      let nearest = path.nearest(among: tokens.map(\.path))?.name ?? "none"
      throw alias.failure(
        "is an alias of \(path), which no token file has",
        remedy: "List the file that has it, or correct the alias. The nearest is \(nearest).")
    }
    return target
  }
}
