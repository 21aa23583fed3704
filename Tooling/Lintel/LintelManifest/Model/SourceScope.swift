import LintelSupport

/// The sources of a module that share one policy: its tests, one of its layers, or the rest of its sources.
package struct SourceScope: Sendable {
  package let module: Module
  package let layer: Layer?
  /// Whether it is the module's `tests` folder.
  package let isTestFolder: Bool

  package init(
    _ module: Module,
    layer: Layer? = nil,
    isTestFolder: Bool = false
  ) {
    self.module = module
    self.layer = layer
    self.isTestFolder = isTestFolder
  }

  package var isTest: Bool { isTestFolder || module.type == .test }

  /// What keeps this scope from depending on a module, or nil when it may.
  package func ban(on target: Module) -> Ban? {
    if target === module { return nil }
    // What is left of a host is not sorted yet, so it and its folders may use each other.
    if target === module.partOf || target.partOf === module { return nil }
    if let audience = target.visibleTo, !audience.match(module) { return .visibility }
    // The rules under `frameworks` also apply to a vendor's SDK that is declared as a binary module.
    if target.type == .binary, let ban = frameworkBan(on: target.importName) {
      return ban
    }
    let isInGroup = module.group != nil && module.group == target.group
    return ban(onKindOrTagsOf: target, isInGroup: isInGroup)
  }

  /// The same for one import. A binary module may hold several frameworks, and `frameworks` may name any of them.
  package func ban(on target: Module, importedAs name: String) -> Ban? {
    ban(on: target) ?? (target.type == .binary && target !== module ? frameworkBan(on: name) : nil)
  }

  /// Whether some module with this scope's kind, layer and tags could be kept from depending on the target.
  package func mayBeBanned(from target: Module) -> Bool {
    if target.visibleTo != nil || target.type == .binary { return true }
    return ban(onKindOrTagsOf: target, isInGroup: false) != nil
  }

  private func ban(onKindOrTagsOf target: Module, isInGroup: Bool) -> Ban? {
    let kind = module.kind
    let isAllowed =
      kind.mayDependOn.contains(target.kind.id)
      || (isTest && kind.testsMayDependOn.contains(target.kind.id))
    if !isAllowed, !isInGroup { return .kind }
    if let layer, !layer.mayDependOn.contains(target.kind.id) { return .layer(layer) }
    let broken = module.restrictions.tags.first {
      module.tags.contains($0.tag) && !$0.allows(target, isForTests: isTest)
    }
    return broken.map(Ban.tag)
  }

  /// What keeps this scope from importing a module from outside the repository, or nil when it may.
  package func ban(onFramework name: String) -> Ban? {
    if isTest { return nil }
    if let ban = frameworkBan(on: name) { return ban }
    if module.kind.mayImport?.match(name) == false { return .kind }
    if let layer, layer.mayImport?.match(name) == false { return .layer(layer) }
    return nil
  }

  private func frameworkBan(on name: String) -> Ban? {
    guard !isTest else { return nil }
    guard let rule = module.restrictions.rule(forFramework: name) else { return nil }
    return rule.onlyIn.match(module) ? nil : .framework(rule)
  }

  /// Whether an opt-in or custom rule applies to it.
  package func hasRule(_ id: String) -> Bool {
    !isTest && (module.kind.rules.contains(id) || layer?.rules.contains(id) == true)
  }
}
