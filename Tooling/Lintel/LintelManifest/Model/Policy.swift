import LintelSupport

/// A piece of a module that has a policy of its own: its tests, one of its layers, or the rest of its sources.
package struct Part: Sendable {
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
    if let audience = target.visibleTo, !audience.contains(module.name), !audience.contains(module.kind.name) {
      return .visibility
    }
    let isAllowed =
      module.kind.mayDependOn.contains(target.kind.id)
      || (isTest && module.kind.testsMayDependOn.contains(target.kind.id))
      || (module.group != nil && module.group == target.group)
    if !isAllowed { return .kind }
    if let layer, !layer.mayDependOn.contains(target.kind.id) { return .layer(layer) }
    return nil
  }

  /// What keeps this part from importing a module from outside the repository, or nil when it may.
  package func ban(onFramework name: String) -> Ban? {
    if isTest { return nil }
    if module.kind.mayImport?.contains(name) == false { return .kind }
    if let layer, layer.mayImport?.contains(name) == false { return .layer(layer) }
    return nil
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
}

extension Manifest {
  /// Why the part may not depend on the target, and what to do instead.
  package func explain(_ ban: Ban, from part: Part, to target: Module) -> (reason: String, remedy: String) {
    let (kind, targetKind) = (part.module.kind, target.kind.name)
    let names = { (ids: [Int]) in ids.unique().map { self.kinds[$0].name }.listed("or") }
    switch ban {
    case .visibility:
      let audience = (target.visibleTo ?? []).listed()
      return (
        "\(target.name) is visible only to \(audience)",
        "Take what you need as a parameter, and let \(audience) pass it in."
      )
    case .layer(let layer):
      return (
        "its \(layer.name) layer may depend on \(names(layer.mayDependOn)), and \(target.name) is of kind \(targetKind)",
        "Declare a protocol in \(layer.name), and implement it in a layer that may use \(target.name)."
      )
    case .kind where target.kind === kind && kind.name.lowercased().contains("feature"):
      return (
        "a feature may not depend on another feature",
        "Move the shared type to a domain module, or navigate by destination and let the app connect the two."
      )
    case .kind:
      let allowed = kind.mayDependOn + (part.isTest ? kind.testsMayDependOn : [])
      let remedy =
        kind.testsMayDependOn.contains(target.kind.id)
        ? "Use it from tests alone, and list it under test_dependencies."
        : "Move what you need to a module that \(part.module.name) may depend on, or take it through a protocol."
      return ("kind \(kind.name) may depend on \(names(allowed)), and \(target.name) is of kind \(targetKind)", remedy)
    }
  }
}
