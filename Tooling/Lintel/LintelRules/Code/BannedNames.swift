import LintelManifest
import LintelSupport
import LintelSyntax

/// A rule from `custom_rules`.
struct BannedNames: CodeRule {
  let info: RuleInfo
  private let banned: [(spelling: String, name: Name, qualifier: Name?)]
  private let names: NameSet

  init(_ rule: CustomRule) {
    info = RuleInfo(
      id: rule.id, activation: .optIn, summary: "Code uses \(rule.banned.map { "`\($0.spelling)`" }.listed("or")).",
      reason: rule.message, remedy: rule.fix ?? "Use something else. See \(rule.id) in modules.yaml.", failing: [],
      passing: [])
    banned = rule.banned.map { ($0.spelling, Name($0.name), $0.qualifier.map { $0.isEmpty ? .absent : Name($0) }) }
    names = NameSet(banned.map(\.name))
  }

  func check(_ code: ModuleCode) -> [Hit] {
    let candidates = code.facts.references(to: names)
    guard !candidates.isEmpty else { return [] }
    var lookup = NameLookup(names, in: code.facts)
    let modules = NameSet(["Swift"] + code.facts.flatMap(\.imports).map { Name($0.module) })
    return candidates.compactMap { file, reference in
      let match = banned.first { entry in
        guard entry.name == reference.name else { return false }
        if let qualifier = entry.qualifier {
          return reference.isMember && (qualifier == .absent || qualifier == reference.qualifier)
        }
        return reference.isMember ? modules.contains(reference.qualifier) : !lookup.isShadowed(reference, inFile: file)
      }
      return match.map {
        Hit(
          file: file, offset: reference.identifier.offset, symbol: $0.spelling,
          message: "\($0.spelling) is banned here: \(info.reason)")
      }
    }
  }
}
