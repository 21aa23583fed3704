import LintelFiles
import LintelManifest
import LintelSupport

/// Writes `folders` entries for Tuist projects that have not been generated.
///
/// Their manifests are programs, so the name of each module is found by matching what the code imports to the folders
/// beside each Project.swift. A template is one way to spell such a name, such as `Feature{name}Interface`.
struct TuistInference {
  private static let appMarkers: [String] = ["\n@main", "\n@UIApplicationMain", "\n@NSApplicationMain"]

  private let index: FileIndex
  /// What the code imports, and no other reader knows. Sorted.
  private let imports: [String]
  private let folders: [TuistFolder]
  private let folderNames: Set<String>

  /// - Parameter files: The Swift files that are in no target yet.
  init(projects: [String], files: [String], imports: Set<String>, in index: FileIndex) throws {
    self.index = index
    self.imports = imports.sorted()
    folders = try TuistFolders(projects: projects, files: files, imports: imports, in: index).folders
    folderNames = Set(folders.map { $0.targetName ?? $0.name })
  }

  /// One entry for each folder that is named unlike its neighbours, and then a pattern for each family.
  func entries() throws -> [DiscoverEntry] {
    let families = Dictionary(grouping: folders, by: \.family)
    let templates = families.compactMapValues(commonTemplate)
    var singles: [DiscoverEntry] = []
    var patterns: [DiscoverEntry] = []
    for (family, members) in families.sorted(on: \.key) {
      let template = templates[family] ?? fallbackTemplate(for: members[0], templates: templates)
      // A pattern must not take in a folder that is another family's, or no part of a Tuist project.
      let matches = try index.find(Placeholders.fill(family) { _ in "*" }).filter {
        try index.kind(at: $0) == .folder
          && index.files(at: $0, entering: index.isWalked).contains { $0.hasSuffix(".swift") }
      }
      let alike = Set(folders.filter { $0.family.lowercased() == family.lowercased() }.map(\.path))
      let isPatternSafe = matches.allSatisfy(alike.contains)
      var hasRegular = false
      for folder in members {
        let usual = Placeholders.fill(template) { _ in folder.name }
        let name = name(of: folder, usually: usual)
        let type = try type(of: folder, named: name)
        if name == usual, type == nil, isPatternSafe, !folder.base.isEmpty, folder.targetName == nil {
          hasRegular = true
        } else {
          singles.append(entry(Glob.escape(folder.path), name: name, type: type))
        }
      }
      if hasRegular { patterns.append(entry(family, name: template, type: nil)) }
    }
    return singles + patterns
  }

  private func name(of folder: TuistFolder, usually usual: String) -> String {
    if let name = folder.targetName { return name }
    if let template = explainedTemplate(of: folder) { return Placeholders.fill(template) { _ in folder.name } }
    guard !imports.contains(usual) else { return usual }
    let declared = folder.projectName.map { $0 + folder.ending }
    return folder.base.isEmpty
      ? declared ?? "App" + folder.ending : declared.flatMap { imports.contains($0) ? $0 : nil } ?? usual
  }

  /// Nil where the name or the folder tells it: a library, tests, or an example.
  private func type(of folder: TuistFolder, named name: String) throws -> ModuleType? {
    guard !name.hasSuffix("Tests"), !folder.isTests, !StarterPolicy.Role.example.contains(where: name.hasSuffix) else {
      return nil
    }
    if !imports.contains(name), ["App", "Extension", "Widget"].contains(where: name.hasSuffix) { return .executable }
    let files = try index.files(at: folder.path, entering: index.isWalked).filter { $0.hasSuffix(".swift") }
    let hasEntryPoint = try files.contains { file in
      try file.hasSuffix("/main.swift") || Self.appMarkers.contains(where: ([0x0A] + index.bytes(of: file)).mentions)
    }
    return hasEntryPoint ? .executable : nil
  }

  /// Each import that has the folder's name and its role in it, as a template with the words that it has besides.
  private func templates(of folder: TuistFolder) -> [(text: String, otherWords: [String])] {
    guard !folder.name.isEmpty, !folder.isTests, folder.targetName == nil else { return [] }
    let roleWords = Self.stems(of: folder.role)
    return imports.compactMap { imported in
      guard let range = imported.firstRange(of: folder.name) ?? imported.firstRange(of: folder.name.capitalizedFirst),
        imported[range.upperBound...].first?.isLowercase != true,
        imported == folder.name || !folderNames.contains(imported)
      else { return nil }
      let prefix = String(imported[..<range.lowerBound])
      let suffix = String(imported[range.upperBound...])
      let words = Self.stems(of: prefix) + Self.stems(of: suffix)
      let hasRole =
        folder.isSources
        ? !words.contains(where: TuistFolder.otherRoles.contains) : roleWords.allSatisfy(words.contains)
      guard hasRole else { return nil }
      let others = words.filter {
        !roleWords.contains($0) && !(folder.isSources && TuistFolder.sourceRoles.contains($0))
      }
      return (prefix + (imported[range] == folder.name ? "{name}" : String(imported[range])) + suffix, others)
    }
  }

  /// The longest template whose other words are all names of folders above it, as `Features` explains `FeatureCards`.
  private func explainedTemplate(of folder: TuistFolder) -> String? {
    let above = Path.components(of: Path.parent(of: folder.base)).map(Self.stems)
    let explained = templates(of: folder).filter { _, words in
      Set(above.filter { $0.allSatisfy(words.contains) }.joined()).isSuperset(of: words)
    }
    return explained.map(\.text).max { $0.count < $1.count }
  }

  /// The template that most folders of a family have. One that their path does not explain must fit more than half.
  private func commonTemplate(of members: [TuistFolder]) -> String? {
    func commonest(_ texts: [String]) -> (key: String, value: Int)? {
      let counts = Dictionary(grouping: texts.filter { $0.contains("{name}") }) { $0 }.mapValues(\.count)
      return counts.max { ($0.value, $0.key) < ($1.value, $1.key) }
    }
    if let explained = commonest(members.compactMap(explainedTemplate)) { return explained.key }
    return commonest(members.flatMap(templates).map(\.text)).flatMap {
      $0.value > 1 && $0.value * 2 > members.count ? $0.key : nil
    }
  }

  /// For folders that nothing imports, such as Tests: the name that their neighbours have, with their own ending.
  private func fallbackTemplate(for folder: TuistFolder, templates: [String: String]) -> String {
    let neighbours = folders.filter { Path.parent(of: $0.base) == Path.parent(of: folder.base) && !$0.role.isEmpty }
    let stems = neighbours.compactMap { other in
      templates[other.family]?.replacing(other.role.capitalizedFirst, with: "")
    }
    return (stems.min { $0.count < $1.count } ?? "{name}") + folder.ending
  }

  private func entry(_ pattern: String, name: String, type: ModuleType?) -> DiscoverEntry {
    var entry = DiscoverEntry(system: .folders, pattern: pattern)
    entry.name = name
    entry.type = type
    return entry
  }

  /// The words of a name, in small letters and in the singular.
  private static func stems(of name: String) -> [String] {
    name.words.map(\.asciiLowercased).map { $0.hasSuffix("s") ? String($0.dropLast()) : $0 }
  }
}
