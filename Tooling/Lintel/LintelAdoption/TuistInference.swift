import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSupport

/// Writes `folders` entries for Tuist projects that have not been generated.
///
/// Their manifests are programs, so the name of each module is found by matching what the code imports to the folders
/// beside each Project.swift.
struct TuistInference {
  /// A folder of Swift files that is taken for one target, such as `Projects/Feature/Cards/Interface`.
  private struct Unit {
    /// The folder that is named after the module, here `Projects/Feature/Cards`.
    let base: String
    /// The folder inside it, here `Interface`, or nothing.
    let role: String
    /// The name that Project.swift writes out, if it is the project's own folder.
    let declaredName: String?

    var name: String { Path.name(of: base) }
    var path: String { Path.join(base, role) }
    var isSources: Bool { sourceRoles.contains(role.asciiLowercased) }
    /// What its module's name usually ends in.
    var ending: String { isSources ? "" : role.capitalizedFirst }
    /// Units of one family are named alike.
    var family: String { Path.join(Path.join(Glob.escape(Path.parent(of: base)), "{name}"), role) }
  }

  private static let sourceRoles: Set<String> = ["", "sources", "source", "src", "implementation", "impl", "live"]
  private static let otherRoles: Set<String> = Set(
    (StarterPolicy.Role.interface + StarterPolicy.Role.testing + StarterPolicy.Role.example + ["API"]).map(
      \.asciiLowercased))

  private(set) var entries: [DiscoverEntry] = []
  private let index: FileIndex
  /// What the code imports, and no other reader knows.
  private let imports: Set<String>
  private let swiftFolders: Set<String>
  private let projects: Set<String>
  private var units: [Unit] = []

  /// - Parameter files: The Swift files that are in no target yet.
  init(projects: [String], files: [String], imports: Set<String>, in index: FileIndex) throws {
    self.index = index
    self.imports = imports
    self.projects = Set(projects)
    swiftFolders = Set(files.flatMap { Path.lineage(of: Path.parent(of: $0)) })
    for project in projects {
      let manifest = Path.join(project, "Project.swift")
      let declared = PackageOutline(try index.buildText(of: manifest), file: manifest).firstName
      try addUnits(below: project, declaredName: declared)
    }
    let families = Dictionary(grouping: units, by: \.family)
    let templates = families.compactMapValues(commonTemplate)
    for (family, members) in families.sorted(on: \.key) {
      let template = templates[family] ?? fallbackTemplate(for: members[0], templates: templates)
      try addEntries(for: members, family: family, template: template)
    }
  }

  private mutating func addUnits(below base: String, declaredName: String?) throws {
    let children = try swiftChildren(of: base)
    for child in children {
      let name = Path.name(of: child)
      let inner = try swiftChildren(of: child)
      let isOwnFolder = { (folder: String) in imports.contains(Path.name(of: folder)) }
      let hasOwnFiles = try index.entries(of: child).contains { $0.name.hasSuffix(".swift") }
      if Self.isRole(name) {
        // In `Sources/Kit` and `Sources/App`, the modules lie below the role.
        guard !hasOwnFiles,
          inner.count(where: isOwnFolder) * 2 >= inner.count
            || inner.allSatisfy({ $0.hasSuffix("Tests") && name == "Tests" })
              && !children.contains(where: { hasFiles($0) })
        else {
          units.append(Unit(base: base, role: name, declaredName: declaredName))
          continue
        }
        units += inner.map { Unit(base: $0, role: "", declaredName: nil) }
      } else if !hasOwnFiles, try holdsRoles(child) {
        try addUnits(below: child, declaredName: nil)
      } else {
        units.append(Unit(base: child, role: "", declaredName: nil))
      }
    }
  }

  private func hasFiles(_ folder: String) -> Bool {
    (try? index.entries(of: folder))?.contains { $0.name.hasSuffix(".swift") } == true
  }

  private func swiftChildren(of folder: String) throws -> [String] {
    try index.entries(of: folder).map { Path.join(folder, $0.name) }.filter { path in
      swiftFolders.contains(path) && Path.name(of: path) != "Derived" && !projects.contains { Path.isInside($0, path) }
    }
  }

  /// Whether a folder has `Sources` or the like in it, or one level down, as `Targets/Kit/Sources` has.
  private func holdsRoles(_ folder: String) throws -> Bool {
    let children = try swiftChildren(of: folder)
    let below = children + (try children.flatMap(swiftChildren))
    return below.contains { Self.sourceRoles.contains(Path.name(of: $0).asciiLowercased) }
      || children.contains { imports.contains(Path.name(of: $0)) }
  }

  private static func isRole(_ name: String) -> Bool {
    let word = name.asciiLowercased
    return sourceRoles.contains(word) || otherRoles.contains(word)
      || ["tests", "unittests", "uitests", "snapshottests"].contains(word)
  }

  /// Each way in which an import spells a unit's name, such as `Feature{name}Interface`.
  ///
  /// - Returns: With each, whether the unit's path explains all of its other words.
  private func templates(for unit: Unit) -> [(text: String, isExplained: Bool)] {
    guard !unit.name.isEmpty else { return [] }
    let roleWords = Self.stems(of: unit.role)
    let known = Set(Self.stems(of: Path.parent(of: unit.base)) + roleWords)
    return imports.sorted().compactMap { imported in
      guard let range = imported.firstRange(of: unit.name) ?? imported.firstRange(of: unit.name.capitalizedFirst),
        imported[range.upperBound...].first?.isLowercase != true
      else { return nil }
      let prefix = String(imported[..<range.lowerBound])
      let suffix = String(imported[range.upperBound...])
      let words = Self.stems(of: prefix) + Self.stems(of: suffix)
      let hasRole =
        unit.isSources ? !words.contains(where: Self.otherRoles.contains) : roleWords.allSatisfy(words.contains)
      guard hasRole else { return nil }
      let isExplained = words.allSatisfy { known.contains($0) || (unit.isSources && Self.sourceRoles.contains($0)) }
      return (prefix + (imported[range] == unit.name ? "{name}" : String(imported[range])) + suffix, isExplained)
    }
  }

  /// The words of a name in small letters and in the singular, so that `Features` explains `FeatureCards`.
  private static func stems(of name: String) -> [String] {
    name.words.map(\.asciiLowercased).map { $0.hasSuffix("s") ? String($0.dropLast()) : $0 }
  }

  /// The template that fits most units of a family. One that their path does not explain must fit more than half.
  private func commonTemplate(of members: [Unit]) -> String? {
    var votes: [String: (count: Int, isExplained: Bool)] = [:]
    for (text, isExplained) in members.flatMap(templates) where text.contains("{name}") {
      votes[text] = ((votes[text]?.count ?? 0) + 1, isExplained)
    }
    let eligible = votes.filter { $0.value.isExplained || ($0.value.count > 1 && $0.value.count * 2 > members.count) }
    // Of `{name}` and `Feature{name}`, the longer says more about where the module lies.
    return eligible.max { ($0.value.count, $0.key.count, $0.key) < ($1.value.count, $1.key.count, $1.key) }?.key
  }

  /// For folders that nothing imports, such as Tests: the name of their sources, with the role after it.
  private func fallbackTemplate(for unit: Unit, templates: [String: String]) -> String {
    let siblings = units.filter { Path.parent(of: $0.base) == Path.parent(of: unit.base) && !$0.role.isEmpty }
    let stems = siblings.compactMap { sibling in
      templates[sibling.family].map { $0.replacing(sibling.role.capitalizedFirst, with: "") }
    }
    return (stems.min { $0.count < $1.count } ?? "{name}") + unit.ending
  }

  /// One pattern for the family, after an entry for each unit that is named otherwise.
  private mutating func addEntries(for members: [Unit], family: String, template: String) throws {
    let usualName = { (unit: Unit, name: String) in Placeholders.fill(template) { _ in name } }
    var regular: [Unit] = []
    for unit in members {
      var name = usualName(unit, unit.name)
      if !imports.contains(name) {
        let declared = unit.declaredName.map { [$0 + unit.ending, usualName(unit, $0)] } ?? []
        let own = templates(for: unit).filter(\.isExplained).map { Placeholders.fill($0.text) { _ in unit.name } }
        name =
          (own + declared).first(where: imports.contains)
          ?? (unit.base.isEmpty ? declared.first ?? "App" + unit.ending : name)
      }
      let isApp = try isApp(unit)
      if name == usualName(unit, unit.name), !unit.base.isEmpty, !isApp || Self.isExample(unit.role) {
        regular.append(unit)
      } else {
        entries.append(entry(Glob.escape(unit.path), name: name, isApp: isApp))
      }
    }
    guard let first = regular.first else { return }
    // A pattern must not take in a folder that is no part of a Tuist project.
    let matches = try index.find(Placeholders.fill(family) { _ in "*" }).filter(swiftFolders.contains)
    if Set(matches).isSubset(of: units.map(\.path))
      || matches.allSatisfy({ match in units.contains { $0.path.lowercased() == match.lowercased() } })
    {
      entries.append(entry(family, name: template, isApp: Self.isExample(first.role)))
    } else {
      entries += regular.map {
        entry(Glob.escape($0.path), name: usualName($0, $0.name), isApp: Self.isExample($0.role))
      }
    }
  }

  private func entry(_ pattern: String, name: String, isApp: Bool) -> DiscoverEntry {
    var entry = DiscoverEntry(system: .folders, pattern: pattern)
    entry.name = name
    entry.type = isApp ? .executable : nil
    return entry
  }

  private static func isExample(_ role: String) -> Bool { StarterPolicy.Role.example.contains(role.capitalizedFirst) }

  private func isApp(_ unit: Unit) throws -> Bool {
    if Self.isExample(unit.role) { return true }
    guard !unit.path.hasSuffix("Tests") else { return false }
    return try index.files(at: unit.path, entering: index.isWalked).filter { $0.hasSuffix(".swift") }.contains { file in
      let content = try index.bytes(of: file)
      return file.hasSuffix("/main.swift")
        || ["\n@main", "\n@UIApplicationMain", "\n@NSApplicationMain"].contains(where: ([0x0A] + content).mentions)
    }
  }
}
