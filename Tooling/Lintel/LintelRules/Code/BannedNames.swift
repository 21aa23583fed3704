import LintelManifest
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
    let candidates = code.facts.references(to: names)
    guard !candidates.isEmpty else { return [] }
    var lookup = NameLookup(names, in: code.facts)
    let imported = code.facts.flatMap(\.imports).map { Name($0.module) }
    let modules = NameSet(["Swift"] + imported)
    return candidates.compactMap { file, reference in
      let match = banned.first { entry in
        guard entry.name == reference.name else { return false }
        if let qualifier = entry.qualifier {
          guard reference.isMember else { return false }
          return qualifier == .absent || qualifier == reference.qualifier
        }
        if reference.isMember { return modules.contains(reference.qualifier) }
        return !lookup.isShadowed(reference, inFile: file)
      }
      guard let match else { return nil }
      return CodeViolation(
        file: file,
        offset: reference.identifier.offset,
        symbol: match.spelling,
        message: "\(match.spelling) is banned here: \(info.reason)")
    }
  }
}
