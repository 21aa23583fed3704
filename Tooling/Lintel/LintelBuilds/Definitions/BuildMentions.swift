import LintelFiles
import LintelManifest
import LintelSupport

/// The files and tools that build files name anywhere: as a resource, in a setting, or in a script phase.
///
/// It is a wide guess from their text, so it may add to what a file reaches, and must never take from it.
package struct BuildMentions: Sendable {
  package struct Mention: Sendable {
    package let named: NamedPath
    package let scopes: [SourceScope]
    /// Whether one target's own definition has it, and not a shared setting or a script file.
    package let isDirect: Bool
  }

  /// The files that are read for further mentions.
  private static let scriptExtensions: Set<String> = [
    "", "sh", "bash", "zsh", "rb", "py", "xcconfig", "xcfilelist",
  ]

  package private(set) var mentions: [Mention] = []
  /// Each script or setting, as its words.
  private var scripts: [(words: Set<String>, scopes: [SourceScope])] = []
  /// Those whose build file could not be divided, and so may name anything.
  private var unknownScopes: [SourceScope] = []
  private var mentionsByPath: [String: [Mention]] = [:]

  package init(of files: [DefiningFile], in index: FileIndex) {
    for found in files.parallelMap({ BuildMentions(of: $0, in: index) }) {
      mentions += found.mentions
      scripts += found.scripts
      unknownScopes += found.unknownScopes
    }
    let bazelScopes = files.filter { $0.source.system == .bazel }.flatMap(\.scopes)
    addHelperRules(of: bazelScopes, in: index)
    mentionsByPath = Dictionary(grouping: mentions, by: \.named.path)
  }

  /// The modules and tests whose build names the file, or a folder above it.
  package func scopes(naming path: String) -> [SourceScope] {
    let ancestors = Array(Path.ancestors(of: path))
    let matching = ancestors.flatMap { mentionsByPath[$0, default: []] }.filter { mention in
      mention.named.pattern.map { ancestors.contains(where: $0.matches) } ?? true
    }
    return matching.flatMap(\.scopes) + unknownScopes
  }

  /// The modules and tests with a script that has this word, such as a file's name.
  package func scopes(withWord word: String) -> [SourceScope] {
    scripts.filter { $0.words.contains(word) }.flatMap(\.scopes)
  }

  /// The modules and tests whose build runs a tool, as a script or as a plugin.
  package func scopes(running tool: String) -> [SourceScope] {
    let running = scripts.filter { $0.words.contains { $0.asciiLowercased.contains(tool) } }
    return running.flatMap(\.scopes)
  }

  private init(of file: DefiningFile, in index: FileIndex) {
    guard let definitions = try? BuildDefinitions(of: file.source, in: index) else {
      unknownScopes = file.scopes
      return
    }
    add(definitions.shared, for: file.scopes, isDirect: false, of: file, in: index)
    for (name, part) in definitions.targets.sorted(on: \.key) {
      let scopes = file.scopes(definedAs: name)
      // A target that is no module may be used by any of the others.
      let users = scopes.isEmpty ? file.scopes : scopes
      add(part, for: users, isDirect: !scopes.isEmpty, of: file, in: index)
    }
    if file.source.path.hasSuffix(".xcproj") { addConfigFiles(ofProject: file, in: index) }
  }

  /// A project.xcproj names an xcconfig by its groups, so only the reader knows which targets have which file.
  private mutating func addConfigFiles(ofProject file: DefiningFile, in index: FileIndex) {
    let folder = Path.parent(of: Path.parent(of: file.source.path))
    let scopesByConfigs = Dictionary(grouping: file.scopes) { scope in
      (scope.module.build?.inputs ?? []).filter { $0.hasSuffix(".xcconfig") }
    }
    for (configs, scopes) in scopesByConfigs {
      let texts = configs.map { (text: Path.relativePath(from: folder, to: $0), folder: folder) }
      add(BuildDefinitions.Part(texts: texts), for: scopes, isDirect: false, of: file, in: index)
    }
  }

  /// Adds what a Bazel target reaches in any package through rules that are no module, such as an alias.
  private mutating func addHelperRules(of scopes: [SourceScope], in index: FileIndex) {
    guard !scopes.isEmpty else { return }
    guard let rules = try? BazelHelperRules(in: index) else {
      unknownScopes += scopes
      return
    }
    for scope in scopes {
      let paths = scope.module.build.map(rules.files(behind:)) ?? []
      mentions += paths.map { Mention(named: NamedPath(exactly: $0), scopes: [scope], isDirect: false) }
    }
  }

  private mutating func add(
    _ part: BuildDefinitions.Part,
    for scopes: [SourceScope],
    isDirect: Bool,
    of file: DefiningFile,
    in index: FileIndex
  ) {
    var words = Set(part.texts.flatMap { Self.words(in: $0.text) })
    guard file.source.system != .swiftpm else {
      addPackagePaths(part.texts.map(\.text), for: scopes, isDirect: isDirect, in: index)
      // A package runs no script, so only the names of its plugins and packages count.
      return scripts.append((words.filter { $0.asciiLowercased.hasPrefix("swift") }, scopes))
    }
    let folder = part.texts.first?.folder ?? ""
    let paths = part.texts.flatMap { Self.inputs(in: $0.text, from: $0.folder, in: index) }
    mentions += paths.map { Mention(named: $0, scopes: scopes, isDirect: isDirect) }

    var seen: Set<String> = []
    let named = readScripts(paths.map(\.path), from: folder, in: index, seen: &seen)
    mentions += named.inputs.map { Mention(named: $0, scopes: scopes, isDirect: false) }
    words.formUnion(named.words)
    // A Makefile has many other jobs than the one that the build asks for, so only its words count.
    let makefile = words.contains("make") ? [Path.join(folder, "Makefile")] : []
    words.formUnion(readScripts(makefile, from: folder, in: index, seen: &seen).words)
    scripts.append((words, scopes))
  }

  /// The words and paths in the scripts among these files, and in the scripts that those name in turn.
  private func readScripts(
    _ paths: [String],
    from folder: String,
    in index: FileIndex,
    seen: inout Set<String>
  ) -> (words: [String], inputs: [NamedPath]) {
    var found: (words: [String], inputs: [NamedPath]) = ([], [])
    var pending = paths
    while let path = pending.popLast() {
      let isScript = Self.scriptExtensions.contains(Path.fileExtension(of: path))
      guard isScript, seen.insert(path).inserted, index.hasFile(at: path) else { continue }
      guard let text = try? TextFile(reading: path, in: index.root).text else { continue }
      // A script may name another from the project's folder, or from its own.
      let inputs = Self.inputs(in: text, from: folder, in: index)
      let neighbours = Self.inputs(in: text, from: Path.parent(of: path), in: index)
      found.words += Self.words(in: text)
      found.inputs += inputs
      pending += (inputs + neighbours).map(\.path)
    }
    return found
  }

  /// In a package, a path starts from the target's folder, and only one with `..` leads out of that.
  private mutating func addPackagePaths(
    _ texts: [String],
    for scopes: [SourceScope],
    isDirect: Bool,
    in index: FileIndex
  ) {
    for text in texts where text.contains("../") {
      for scope in scopes {
        let tests = scope.isTestFolder ? scope.module.tests : nil
        let paths = Self.inputs(in: text, from: tests?.path ?? scope.module.path, in: index)
        mentions += paths.map { Mention(named: $0, scopes: [scope], isDirect: isDirect) }
      }
    }
  }

  /// The paths in a text, without the folders of whole projects and packages.
  private static func inputs(
    in text: String,
    from folder: String,
    in index: FileIndex
  ) -> [NamedPath] {
    NamedPath.all(in: text, from: folder, root: index.root).filter { named in
      if named.pattern != nil { return true }
      let isAboveRoot = Path.components(of: named.path).allSatisfy { $0 == ".." }
      guard !isAboveRoot, !Path.isInside(folder, named.path) else { return false }
      guard index.isWalked(named.path) else { return true }
      let manifests = ["Package.swift", "Project.swift"]
      return !manifests.contains { index.hasFile(at: Path.join(named.path, $0)) }
    }
  }

  private static func words(in text: String) -> [String] {
    let words = text.utf8.split { !$0.isNameByte && !".-".utf8.contains($0) }
    return words.map { String(decoding: $0, as: UTF8.self) }
  }
}
