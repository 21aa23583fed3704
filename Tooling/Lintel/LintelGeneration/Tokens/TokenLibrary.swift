import LintelManifest
import LintelSupport

/// The tokens of every file, to be looked up by the names that the code uses.
struct TokenLibrary {
  /// How deeply aliases may be nested inside values, and how many one value may hold: three components and an alpha.
  private static let aliasDepthLimit: Int = 4
  private static let aliasCountLimit: Int = 4

  private let files: [DeclaredPath]
  private let tokens: [DesignToken]
  private let byName: [String: [DesignToken]]
  private let byPath: [String: [DesignToken]]
  private var usedPositions: Set<[Int]> = []

  init(_ settings: TokenSettings, in input: GeneratorInput) throws {
    files = settings.files
    let tokensByFile = try settings.files.enumerated().mapReportingAll { index, file in
      guard input.hasFile(at: file.path) else {
        throw Failure(
          "the token file '\(file.path)' does not exist",
          remedy: "Export it there, or correct the path.",
          at: file.location)
      }
      let reader = TokenFileReader(themes: settings.themes, fileIndex: index)
      return try reader.tokens(in: input.text(of: file.path), at: file.path)
    }
    tokens = tokensByFile.flatMap(\.self)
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
    try source(of: token(named: name, in: theme), in: theme)
  }

  /// The text of a part of a token's value. An alias may stand for the whole part, or be inside it: `hsl({hue} 50% 40%)`.
  mutating func text(
    of part: Node,
    in token: DesignToken,
    theme: String,
    depth: Int = 0
  ) throws -> String? {
    guard depth < Self.aliasDepthLimit else {
      throw token.failure("has aliases that hold each other", remedy: "Give one of them a value.")
    }
    if let (path, keys) = DesignToken.pointer(in: part) {
      let source = try source(of: target(at: path, of: token, in: theme), in: theme)
      guard let inner = keys.reduce(source.value, Self.child) else { return nil }
      return try text(of: inner, in: source, theme: theme, depth: depth + 1)
    }
    guard let written = part.spelling else { return nil }
    // Every second piece is the path of a token.
    let pieces = written.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }
    guard pieces.count <= Self.aliasCountLimit * 2 + 1 else { return nil }
    let texts = try pieces.enumerated().map { index, piece in
      if index.isMultiple(of: 2) { return String(piece) }
      let source = try source(of: target(at: String(piece), of: token, in: theme), in: theme)
      return try text(of: source.value, in: source, theme: theme, depth: depth + 1) ?? "?"
    }
    return texts.joined()
  }

  private static func child(of node: Node?, key: String) -> Node? {
    guard let node, let index = Int(key) else { return node?[key] }
    return node.elements.indices.contains(index) ? node.elements[index] : nil
  }

  private mutating func source(of start: DesignToken, in theme: String) throws -> DesignToken {
    var token = start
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
    throw Self.failure(forLoop: Array(followed.drop { $0.position != token.position }))
  }

  /// It names the token that was written last, so that a loop is one mistake wherever it is entered.
  private static func failure(forLoop loop: [DesignToken]) -> Failure {
    let latest = loop.indices.max { loop[$0].position.lexicographicallyPrecedes(loop[$1].position) } ?? 0
    let paths = (loop[latest...] + loop[...latest]).map(\.path)
    return loop[latest].failure(
      "is in a loop of aliases: \(paths.joined(separator: " → "))",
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
