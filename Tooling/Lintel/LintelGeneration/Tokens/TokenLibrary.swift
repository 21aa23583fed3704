import LintelManifest
import LintelSupport

/// The tokens of every file, to be looked up by the names that the code uses.
struct TokenLibrary {
  private let files: [Place]
  private let byName: [String: [DesignToken]]
  private let byPath: [String: [DesignToken]]
  /// The files that a look-up has taken a token from.
  private var usedFiles: Set<Int> = []

  init(_ settings: TokenSettings, in input: GeneratorInput) throws {
    files = settings.files
    let tokens = try files.enumerated().flatMap { index, file in
      guard input.hasFile(at: file.path) else {
        throw Failure(
          "the token file '\(file.path)' does not exist", remedy: "Export it there, or correct the path.",
          at: file.location)
      }
      let reader = TokenFileReader(themes: settings.themes, fileIndex: index)
      return try reader.tokens(in: input.text(of: file.path), at: file.path)
    }
    byName = Dictionary(grouping: tokens, by: \.name)
    byPath = Dictionary(grouping: tokens, by: \.path)
  }

  /// The files that have given no token so far. Their names for things are not those of the code.
  var unusedFiles: [Place] { files.indices.filter { !usedFiles.contains($0) }.map { files[$0] } }

  /// The token that holds the value for this name, once aliases have been followed.
  mutating func source(of name: String, in theme: String?) throws -> DesignToken {
    var token = try token(named: name, in: theme)
    var followed: [String] = []
    usedFiles.insert(token.fileIndex)
    while let target = token.aliasTarget {
      followed.append(token.path)
      guard !followed.contains(target) else {
        let loop = (followed + [target]).joined(separator: " → ")
        throw token.failure("is in a loop of aliases: \(loop)", remedy: "Give one of them a value.")
      }
      token = try self.target(at: target, of: token, in: theme)
      usedFiles.insert(token.fileIndex)
    }
    return token
  }

  private func token(named name: String, in theme: String?) throws -> DesignToken {
    let sharedName = DesignToken.name(for: name)
    let themedName = theme.map { DesignToken.name(for: "\($0).\(sharedName)") } ?? sharedName
    let latest = { (name: String) in
      let tokens = byName[name] ?? []
      return tokens.filter { $0.fileIndex == tokens.last?.fileIndex }
    }
    // A later file wins. Within one file, a theme's own token wins over a shared one.
    let themed = latest(themedName)
    let shared = latest(sharedName)
    let found = (shared.first?.fileIndex ?? -1) > (themed.first?.fileIndex ?? -1) ? shared : themed
    guard let token = found.last else {
      let nearest = themedName.nearest(among: byName.keys.sorted()).flatMap { byName[$0.name]?.last?.path }
      throw Failure(
        "no token file has '\(name)'" + (theme.map { " for the theme \($0)" } ?? ""),
        remedy: "Add it, or list a file that has it before yours. The nearest is \(nearest ?? "none").",
        at: files.last?.location)
    }
    if let other = found.first(where: { $0.path != token.path }) {
      throw token.failure("and \(other.path) both stand for '\(name)'", remedy: "Rename or remove one of them.")
    }
    return token
  }

  private func target(at path: String, of alias: DesignToken, in theme: String?) throws -> DesignToken {
    let candidates = (byPath[path] ?? []).filter { $0.theme == nil || $0.theme == theme }
    guard let target = candidates.last else {
      let nearest = path.nearest(among: byPath.keys.sorted())?.name ?? "none"
      throw alias.failure(
        "is an alias of \(path), which no token file has",
        remedy: "List the file that has it, or correct the alias. The nearest is \(nearest).")
    }
    return target
  }
}
