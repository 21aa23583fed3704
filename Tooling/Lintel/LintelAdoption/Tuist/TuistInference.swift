import LintelFiles
import LintelManifest
import LintelSupport

/// Writes `folders` entries for Tuist projects that have not been generated.
///
/// Their manifests are programs, so the name of each module is found by matching what the code imports to the folders
/// beside each Project.swift. A template is one way to spell such a name, such as `Feature{name}Interface`.
struct TuistInference {
  private static let appMarkers: [String] = [
    "\n@main", "\n@UIApplicationMain", "\n@NSApplicationMain",
  ]

  private let index: FileIndex
  /// The imported names that no other reader has a target for, sorted.
  private let imports: [String]
  private let folders: [TuistFolder]
  private let folderNames: Set<String>

  /// - Parameter files: The Swift files that are in no target yet.
  init(
    projects: [String],
    files: [String],
    imports: Set<String>,
    in index: FileIndex
  ) throws {
    self.index = index
    self.imports = imports.sorted()
    let search = try TuistFolders(
      projects: projects, files: files, imports: imports, in: index)
    folders = search.folders
    folderNames = Set(folders.map { $0.targetName ?? $0.name })
  }

  /// One entry for each folder that is named unlike its neighbours, and then a pattern for each family.
  func entries() throws -> [DiscoverEntry] {
    let families = Dictionary(grouping: folders, by: \.family)
    let templates = families.compactMapValues(commonTemplate)
    var singles: [DiscoverEntry] = []
    var patterns: [DiscoverEntry] = []
    for (family, members) in families.sorted(on: \.key) {
      let template =
        templates[family]
        ?? fallbackTemplate(for: members[0], templates: templates)
      let isPatternSafe = try matchesOnlyItsMembers(family)
      var hasRegular = false
      for folder in members {
        let usual = Placeholders.fill(template) { _ in folder.name }
        let name = name(of: folder, usually: usual)
        let type = try type(of: folder, named: name)
        let isNamedByFolder = !folder.base.isEmpty && folder.targetName == nil
        if name == usual, type == nil, isPatternSafe, isNamedByFolder {
          hasRegular = true
        } else {
          singles.append(entry(Glob.escape(folder.path), name: name, type: type))
        }
      }
      if hasRegular { patterns.append(entry(family, name: template, type: nil)) }
    }
    return singles + patterns
  }

  /// A pattern must not match a folder of Swift that is another family's, or outside every Tuist project.
  private func matchesOnlyItsMembers(_ family: String) throws -> Bool {
    let matches = try index.find(Placeholders.fill(family) { _ in "*" }).filter {
      try index.kind(at: $0) == .folder && !swiftFiles(in: $0).isEmpty
    }
    let members = folders.filter { $0.family.lowercased() == family.lowercased() }
    return Set(members.map(\.path)).isSuperset(of: matches)
  }

  private func swiftFiles(in folder: String) throws -> [String] {
    let files = try index.files(at: folder, entering: index.isWalked)
    return files.filter { $0.hasSuffix(".swift") }
  }

  private func name(of folder: TuistFolder, usually usual: String) -> String {
    if let name = folder.targetName { return name }
    if let template = explainedTemplate(of: folder) {
      return Placeholders.fill(template) { _ in folder.name }
    }
    guard !imports.contains(usual) else { return usual }
    let declared = folder.projectName.map { $0 + folder.ending }
    if folder.base.isEmpty { return declared ?? "App" + folder.ending }
    guard let declared, imports.contains(declared) else { return usual }
    return declared
  }

  /// `.executable` for an app. It is nil for a library, tests or an example, whose name or folder implies the type.
  private func type(
    of folder: TuistFolder,
    named name: String
  ) throws -> ModuleType? {
    let isTests = name.hasSuffix("Tests") || folder.isTests
    let isExample = StarterPolicy.Role.example.contains(where: name.hasSuffix)
    guard !isTests, !isExample else { return nil }
    let hasAppName = ["App", "Extension", "Widget"].contains(where: name.hasSuffix)
    if hasAppName, !imports.contains(name) { return .executable }
    let hasEntryPoint = try swiftFiles(in: folder.path).contains { file in
      if file.hasSuffix("/main.swift") { return true }
      // The leading line break lets a marker match on the first line too.
      let content = try [UInt8(ascii: "\n")] + index.bytes(of: file)
      return Self.appMarkers.contains(where: content.mentions)
    }
    return hasEntryPoint ? .executable : nil
  }

  /// A template for each import that contains the folder's name and role, with the import's remaining words.
  private func templates(of folder: TuistFolder) -> [(text: String, otherWords: [String])] {
    let name = folder.name
    guard !name.isEmpty, !folder.isTests, folder.targetName == nil else { return [] }
    let roleWords = Self.stems(of: folder.role)
    return imports.compactMap { imported in
      let exactRange = imported.firstRange(of: name)
      guard let range = exactRange ?? imported.firstRange(of: name.capitalizedFirst),
        imported[range.upperBound...].first?.isLowercase != true,
        imported == folder.name || !folderNames.contains(imported)
      else { return nil }
      let prefix = String(imported[..<range.lowerBound])
      let suffix = String(imported[range.upperBound...])
      let words = Self.stems(of: prefix) + Self.stems(of: suffix)
      let hasRole =
        folder.isSources
        ? !words.contains(where: TuistFolder.otherRoles.contains)
        : roleWords.allSatisfy(words.contains)
      guard hasRole else { return nil }
      let others = words.filter { word in
        let isSourceRole = folder.isSources && TuistFolder.sourceRoles.contains(word)
        return !roleWords.contains(word) && !isSourceRole
      }
      let middle = imported[range] == name ? "{name}" : String(imported[range])
      return (prefix + middle + suffix, others)
    }
  }

  /// The longest template whose other words are all names of folders above it, as `Features` explains `FeatureCards`.
  private func explainedTemplate(of folder: TuistFolder) -> String? {
    let above = Path.components(of: Path.parent(of: folder.base)).map(Self.stems)
    let explained = templates(of: folder).filter { _, words in
      let matchingFolders = above.filter { $0.allSatisfy(words.contains) }
      return Set(matchingFolders.joined()).isSuperset(of: words)
    }
    return explained.map(\.text).max { $0.count < $1.count }
  }

  /// The template that most folders of a family have. One that their path does not explain must fit more than half.
  private func commonTemplate(of members: [TuistFolder]) -> String? {
    func commonest(_ texts: [String]) -> (key: String, value: Int)? {
      let templates = texts.filter { $0.contains("{name}") }
      let counts = Dictionary(grouping: templates) { $0 }.mapValues(\.count)
      return counts.max { ($0.value, $0.key) < ($1.value, $1.key) }
    }
    if let explained = commonest(members.compactMap(explainedTemplate)) {
      return explained.key
    }
    return commonest(members.flatMap(templates).map(\.text)).flatMap {
      $0.value > 1 && $0.value * 2 > members.count ? $0.key : nil
    }
  }

  /// For folders that nothing imports, such as Tests: the name that their neighbours have, with their own ending.
  private func fallbackTemplate(
    for folder: TuistFolder,
    templates: [String: String]
  ) -> String {
    let parent = Path.parent(of: folder.base)
    let neighbours = folders.filter { Path.parent(of: $0.base) == parent && !$0.role.isEmpty }
    let stems = neighbours.compactMap { other in
      templates[other.family]?.replacing(other.role.capitalizedFirst, with: "")
    }
    return (stems.min { $0.count < $1.count } ?? "{name}") + folder.ending
  }

  private func entry(
    _ pattern: String,
    name: String,
    type: ModuleType?
  ) -> DiscoverEntry {
    var entry = DiscoverEntry(system: .folders, pattern: pattern)
    entry.name = name
    entry.type = type
    return entry
  }

  /// The words of a name, in lowercase and in the singular.
  private static func stems(of name: String) -> [String] {
    let words = name.words.map(\.asciiLowercased)
    return words.map { $0.hasSuffix("s") ? String($0.dropLast()) : $0 }
  }
}
