import LintelSupport

/// A piece of a module that has a policy of its own: its tests, one of its layers, or the rest of its sources.
package struct SourceScope: Sendable {
  package let module: Module
  package let layer: Layer?
  /// Whether it is the module's `tests` folder.
  package let isTestFolder: Bool

  package init(_ module: Module, layer: Layer? = nil, isTestFolder: Bool = false) {
    self.module = module
    self.layer = layer
    self.isTestFolder = isTestFolder
  }

  package var isTest: Bool { isTestFolder || module.type == .test }

  /// What keeps this part from depending on a module, or nil when it may.
  package func ban(on target: Module) -> Ban? {
    if target === module { return nil }
    if let audience = target.visibleTo, !audience.match(module) { return .visibility }
    // A vendor's SDK is no less a framework for being declared as a binary of the repository.
    if target.type == .binary, let ban = frameworkBan(on: target.importName) { return ban }
    return ban(onKindOrTagsOf: target, isInGroup: module.group != nil && module.group == target.group)
  }

  /// Whether some module with this part's kind, layer and tags could be kept from depending on the target.
  package func mayBeBanned(from target: Module) -> Bool {
    target.visibleTo != nil || target.type == .binary || ban(onKindOrTagsOf: target, isInGroup: false) != nil
  }

  private func ban(onKindOrTagsOf target: Module, isInGroup: Bool) -> Ban? {
    let kind = module.kind
    let isAllowed =
      kind.mayDependOn.contains(target.kind.id) || (isTest && kind.testsMayDependOn.contains(target.kind.id))
    if !isAllowed, !isInGroup { return .kind }
    if let layer, !layer.mayDependOn.contains(target.kind.id) { return .layer(layer) }
    let broken = module.restrictions.tags.first {
      module.tags.contains($0.tag) && !$0.allows(target, isForTests: isTest)
    }
    return broken.map(Ban.tag)
  }

  /// What keeps this part from importing a module from outside the repository, or nil when it may.
  package func ban(onFramework name: String) -> Ban? {
    if isTest { return nil }
    if let ban = frameworkBan(on: name) { return ban }
    if module.kind.mayImport?.match(name) == false { return .kind }
    if let layer, layer.mayImport?.match(name) == false { return .layer(layer) }
    return nil
  }

  private func frameworkBan(on name: String) -> Ban? {
    guard !isTest, let rule = module.restrictions.rule(forFramework: name), !rule.onlyIn.match(module) else {
      return nil
    }
    return .framework(rule)
  }

  /// Whether an opt-in or custom rule applies to it.
  package func hasRule(_ id: String) -> Bool {
    !isTest && (module.kind.rules.contains(id) || layer?.rules.contains(id) == true)
  }
}

/// The part of the policy that rules an edge out.
package enum Ban: Sendable {
  case kind, visibility
  case layer(Layer)
  case tag(TagRule)
  case framework(FrameworkRule)
}

extension Manifest {
  /// Why the part may not depend on the target, and what to do instead.
  package func explain(_ ban: Ban, from scope: SourceScope, to target: Module) -> (reason: String, remedy: String) {
    let kind = scope.module.kind
    let targetKind = target.kind.name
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
      let allowed = rule.mayDependOn.isEmpty ? "no module" : "only modules tagged \(rule.mayDependOn.listed("or"))"
      let actual = target.tags.isEmpty ? "has no tag" : "is tagged \(target.tags.listed())"
      return (
        "a module tagged \(rule.tag) may depend on \(allowed), and \(target.name) \(actual)",
        "Move what you need to a module that has such a tag, or take it through a protocol."
      )
    case .layer(let layer):
      return (
        "its \(layer.name) layer may depend on \(names(layer.mayDependOn)), and \(target.name) is of kind \(targetKind)",
        "Declare a protocol in \(layer.name), and implement it in a layer that may use \(target.name)."
      )
    case .kind where target.kind === kind && kind.name.lowercased().contains("feature"):
      let interface = module(named: target.name + "Interface").flatMap { scope.ban(on: $0) == nil ? $0 : nil }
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
      return ("kind \(kind.name) may depend on \(names(allowed)), and \(target.name) is of kind \(targetKind)", remedy)
    }
  }
}

extension FrameworkRule {
  /// Why others may not import it, and what to do instead.
  package var explanation: (reason: String, remedy: String) {
    let audience = onlyIn.map(\.text)
    let rule = audience.isEmpty ? "no module may import it" : "only \(audience.listed()) may import it"
    let remedy = audience.first.map { "Call it through \($0), behind a type of your own." } ?? "Use something else."
    return (rule + (reason.map { ": \($0)" } ?? ""), remedy)
  }
}
