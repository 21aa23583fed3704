import LintelSupport

/// The part of the policy that rules an edge out.
package enum Ban: Sendable {
  case kind, visibility
  case layer(Layer)
  case tag(TagRule)
  case framework(FrameworkRule)
}

extension Manifest {
  /// Why the scope may not depend on the target, and what to do instead.
  package func explain(
    _ ban: Ban,
    from scope: SourceScope,
    to target: Module
  ) -> (reason: String, remedy: String) {
    let kind = scope.module.kind
    let actualKind = "\(target.name) is of kind \(target.kind.name)"
    let names = { (ids: [Int]) in ids.unique().map { self.kinds[$0].name }.listed("or") }
    switch ban {
    case .visibility:
      let audience = (target.visibleTo ?? []).map(\.text).listed()
      return (
        "\(target.name) is visible only to \(audience)",
        "Take what you need as a parameter, and let \(audience) pass it in."
      )
    case .framework(let rule): return rule.explanation
    case .tag(let rule):
      let tags = rule.mayDependOn.listed("or")
      let allowed = rule.mayDependOn.isEmpty ? "no module" : "only modules tagged \(tags)"
      let actual = target.tags.isEmpty ? "has no tag" : "is tagged \(target.tags.listed())"
      return (
        "a module tagged \(rule.tag) may depend on \(allowed), and \(target.name) \(actual)",
        "Move what you need to a module that has such a tag, or take it through a protocol."
      )
    case .layer(let layer):
      return (
        "its \(layer.name) layer may depend on \(names(layer.mayDependOn)), and \(actualKind)",
        "Declare a protocol in \(layer.name), and implement it in a layer that may use \(target.name)."
      )
    case .kind where target.kind === kind && kind.name.lowercased().contains("feature"):
      let candidate = module(named: target.name + "Interface")
      let interface = candidate.flatMap { scope.ban(on: $0) == nil ? $0 : nil }
      return (
        "a feature may not depend on another feature",
        interface.map { "Import \($0.name) instead, and let the app pass the implementation in." }
          ?? "Move the shared type to a domain module, or navigate by destination and let the app connect the two."
      )
    case .kind:
      let allowed = kind.mayDependOn + (scope.isTest ? kind.testsMayDependOn : [])
      let remedy =
        kind.testsMayDependOn.contains(target.kind.id)
        ? "Use it from tests alone, and list it under test_dependencies."
        : "Move what you need to a module that \(scope.module.name) may depend on, or take it through a protocol."
      return ("kind \(kind.name) may depend on \(names(allowed)), and \(actualKind)", remedy)
    }
  }
}

extension FrameworkRule {
  /// Why others may not import it, and what to do instead.
  package var explanation: (reason: String, remedy: String) {
    let audience = onlyIn.map(\.text)
    let detail = reason.map { ": \($0)" } ?? ""
    guard let first = audience.first else {
      return ("no module may import it" + detail, "Use something else.")
    }
    return (
      "only \(audience.listed()) may import it" + detail,
      "Call it through \(first), behind a type of your own."
    )
  }
}
