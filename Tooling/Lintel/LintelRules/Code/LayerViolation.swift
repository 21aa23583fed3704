import LintelManifest
import LintelSources
import LintelSyntax

struct LayerViolation: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "layer-violation",
    summary: "A layer names a type that is declared in a layer that it may not use.",
    reason: "Layers are folders of one module, so the compiler cannot keep them apart.",
    remedy: "Declare a protocol or a value in a layer that both may use, and pass the implementation in.",
    failing: [
      Example(
        Self.manifest,
        [
          "Pay/Data/PayeeRow.swift": "struct PayeeRow {}",
          "Pay/Domain/Payee.swift": """
          struct Payee {
            let row: PayeeRow // fails
          }
          """,
        ])
    ],
    passing: [
      Example(
        Self.manifest,
        [
          "Pay/Data/Row.swift": "struct Row { let payee: Payee }",
          "Pay/Domain/Payee.swift":
            """
          struct Payee {
            struct Row {}
            let row: Row
          }
          func first<Row>(of rows: [Row]) -> Row? { rows.first }
          """,
        ])
    ])

  private static let manifest: String = """
    kinds: {feature: {layers: {Domain: {}, Data: {may_use: [Domain]}}}}
    modules: {Pay: {kind: feature, path: Pay}}
    """

  /// A type by its name and the name of the type that it is nested in, if any.
  private struct Key: Hashable {
    let outer: Name
    let name: Name
  }

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let layersByType = declaringLayers(in: code)
    // For each layer, by id, the names of the types that it may not use.
    let forbiddenNames = code.module.kind.layers.map { layer in
      let names = layersByType.compactMap { type, declaring in
        layer.forbiddenLayer(among: declaring) == nil ? nil : type.name
      }
      return NameSet(names)
    }
    let moduleName = Name(code.module.importName)
    var lookup: NameLookup?
    var violations: [CodeViolation] = []
    for (index, file) in code.files.enumerated() {
      guard let layer = file.scope.layer else { continue }
      for reference in file.facts.references(to: forbiddenNames[layer.id]) {
        // In `value().Name` or a leading `.Name`, the tokens do not tell which type the member belongs to.
        if reference.isMember, reference.qualifier == .absent { continue }
        let outer = reference.qualifier == moduleName ? .absent : reference.qualifier
        let declaring = layersByType[Key(outer: outer, name: reference.name)]
        guard let owner = declaring.flatMap(layer.forbiddenLayer) else { continue }
        if outer != .absent {
          // If the outer type is forbidden too, it alone is reported.
          if forbiddenNames[layer.id].contains(outer) { continue }
        } else if !reference.isMember {
          if lookup == nil {
            lookup = NameLookup(NameSet(layersByType.keys.map(\.name)), in: code.facts)
          }
          if lookup?.isShadowed(reference, inFile: index) == true { continue }
        }
        let violation = code.violation(at: (index, reference)) { name in
          "The \(layer.name) layer of \(code.module.name) names \(name), which is declared in \(owner.name)"
        }
        violations.append(violation)
      }
    }
    return violations
  }

  /// The layers that declare each type. Nil stands for a file outside every layer.
  private func declaringLayers(in code: ModuleCode) -> [Key: [Layer?]] {
    let types = code.declarations { declaration, _ in
      declaration.kind.isType && !declaration.traits.contains(.isPrivate)
    }
    var layers: [Key: [Layer?]] = [:]
    for site in types {
      let type = site.declaration
      let outer = type.isAtFileScope ? .absent : site.facts.container(of: type)?.name
      guard let outer else { continue }
      let key = Key(outer: outer, name: type.name)
      layers[key, default: []].append(code.files[site.file].scope.layer)
    }
    return layers
  }
}

extension Layer {
  /// The first of the layers that declare a type, or nil if this layer may use any of them.
  fileprivate func forbiddenLayer(among declaring: [Layer?]) -> Layer? {
    let isAllowed = declaring.contains { layer in
      guard let layer else { return true }
      return layer === self || mayUse.contains(layer.id)
    }
    return isAllowed ? nil : declaring[0]
  }
}
