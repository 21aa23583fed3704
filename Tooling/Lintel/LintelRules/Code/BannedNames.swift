import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// A rule from `custom_rules`.
struct BannedNames: CodeRule {
  private struct Entry {
    let spelling: String
    let name: Name
    /// Nil for a plain name, and `.absent` for a member of any type.
    let qualifier: Name?

    init(_ banned: CustomRule.BannedName) {
      spelling = banned.spelling
      name = Name(banned.name)
      qualifier = banned.qualifier.map { $0.isEmpty ? .absent : Name($0) }
    }
  }

  let info: RuleInfo
  private let banned: [Entry]
  private let names: NameSet

  init(_ rule: CustomRule) {
    let spellings = rule.banned.map { "`\($0.spelling)`" }
    info = RuleInfo(
      id: rule.id,
      activation: .optIn,
      summary: "Code uses \(spellings.listed("or")).",
      reason: rule.message,
      remedy: rule.fix ?? "Use something else. See \(rule.id) in modules.yaml.",
      failing: [],
      passing: [])
    banned = rule.banned.map(Entry.init)
    names = NameSet(banned.map(\.name))
  }

  func check(_ code: ModuleCode) -> [CodeViolation] {
    // A name that the whole module sees can be banned too, so it shadows nothing.
    let uses = code.unshadowedOccurrences(of: names) { !$0.isAtFileScope || $0.access.isPrivate }
    guard !uses.isEmpty else { return [] }
    let imported = code.files.flatMap(\.tree.imports).map { Name($0.module) }
    let modules = NameSet(["Swift"] + imported)
    return uses.compactMap { use in
      let written = use.qualifier?.name ?? .absent
      let match = banned.first { entry in
        guard entry.name == use.name else { return false }
        guard let qualifier = entry.qualifier else { return !use.isMember || modules.contains(written) }
        return use.isMember && (qualifier == .absent || qualifier == written)
      }
      guard let match else { return nil }
      return CodeViolation(
        file: use.file,
        offset: use.node.offset,
        symbol: match.spelling,
        message: "\(match.spelling) is banned here: \(info.reason)")
    }
  }
}
