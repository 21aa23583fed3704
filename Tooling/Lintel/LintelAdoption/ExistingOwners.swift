import LintelManifest
import LintelSupport

/// The owners that a hand-written CODEOWNERS gives to folders.
struct ExistingOwners {
  private struct Rule {
    let pattern: Glob
    /// Whether it also holds for all that lies below a match. `docs/*` does not.
    let coversSubfolders: Bool
    let owners: [String]
  }

  /// Where GitHub, GitLab and Bitbucket look for the file, in GitHub's order.
  private static let places: [String] = [".github", "", "docs", ".gitlab", ".bitbucket"]

  /// From the top of the checkout.
  let path: String
  private var rules: [Rule] = []
  /// The folder of modules.yaml, from the top of the checkout.
  private let subfolder: String

  /// Nil if the checkout has no CODEOWNERS.
  init?(in root: String) throws {
    subfolder = Git.subfolder(of: root)
    let top = Path.components(of: subfolder).reduce(root) { folder, _ in Path.parent(of: folder) }
    let paths = Self.places.map { Path.join($0, "CODEOWNERS") }
    guard let found = paths.first(where: { Files.kind(at: Path.join(top, $0)) == .file }) else { return nil }
    path = found

    // In GitLab, a section's heading may name the owners of its lines that have none.
    var sectionOwners: [String] = []
    for line in try TextFile(reading: found, in: top).text.lines {
      let words = Self.words(of: String(line))
      guard let first = words.first else { continue }
      let owners = words.dropFirst().filter { $0.dropLast().contains("@") && $0.printable == $0 }
      if first.hasPrefix("[") || first.hasPrefix("^[") {
        sectionOwners = owners
      } else {
        rules.append(Self.rule(for: first, owners: owners.isEmpty ? sectionOwners : owners))
      }
    }
  }

  /// The entries for `assign`, one for each owner.
  func assignments(for modules: [Module]) -> [String] {
    let owned = modules.compactMap { module in
      owner(of: module.path).map { (owner: $0, name: Glob.escape(module.name)) }
    }
    return Dictionary(grouping: owned, by: \.owner).sorted(on: \.key).map { owner, modules in
      "{name: \(YAML.list(modules.map(\.name).sorted())), owner: \(YAML.scalar(owner))}"
    }
  }

  /// Who would own a new Swift file in the folder. The last line that matches decides.
  private func owner(of folder: String) -> String? {
    let file = Path.join(Path.join(subfolder, folder), "_.swift")
    let rule = rules.last { rule in
      rule.coversSubfolders
        ? Path.ancestors(of: file).contains(where: rule.pattern.matches) : rule.pattern.matches(file)
    }
    guard let owners = rule?.owners, !owners.isEmpty else { return nil }
    return owners.joined(separator: " ")
  }

  /// As in .gitignore, a pattern with no slash before its end matches in any folder.
  private static func rule(for written: String, owners: [String]) -> Rule {
    let isAnchored = written.dropLast().contains("/")
    let pattern = (isAnchored ? [] : ["**"]) + Path.components(of: written)
    return Rule(
      pattern: Glob(pattern.isEmpty ? "**" : pattern.joined(separator: "/")),
      coversSubfolders: !written.hasSuffix("/*"),
      owners: owners)
  }

  /// The words before a comment. A backslash keeps a space or a `#` in a word.
  private static func words(of line: String) -> [String] {
    var words = [""]
    var isEscaped = false
    for character in line {
      if isEscaped || !(character.isWhitespace || character == "\\" || character == "#") {
        words[words.count - 1].append(character)
      } else if character == "#" {
        break
      } else if character.isWhitespace {
        words.append("")
      }
      isEscaped = !isEscaped && character == "\\"
    }
    return words.filter { !$0.isEmpty }
  }
}
