import LintelManifest
import LintelSources
import LintelSyntax

struct LayerViolation: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "layer-violation", summary: "A layer names a type that is declared in a layer that it may not use.",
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

  func check(_ code: ModuleCode) -> [Hit] {
    let homes = homes(in: code)
    let suspects = code.module.kind.layers.map { user in
      NameSet(homes.compactMap { user.forbiddenHome(among: $1) == nil ? nil : $0.name })
    }
    let moduleName = Name(code.module.importName)
    var lookup: NameLookup?
    var hits: [Hit] = []
    for (index, file) in code.files.enumerated() {
      guard let user = file.scope.layer else { continue }
      for reference in file.facts.references(to: suspects[user.id]) {
        // `.name` after no plain name has a base that tokens cannot tell.
        if reference.isMember, reference.qualifier == .absent { continue }
        let key = Key(outer: reference.qualifier == moduleName ? .absent : reference.qualifier, name: reference.name)
        guard let home = homes[key].flatMap(user.forbiddenHome) else { continue }
        if key.outer != .absent {
          // Naming the outer type is the violation, when that is out of reach too.
          if suspects[user.id].contains(key.outer) { continue }
        } else if !reference.isMember {
          lookup = lookup ?? NameLookup(NameSet(homes.keys.map(\.name)), in: code.facts)
          if lookup?.isShadowed(reference, inFile: index) == true { continue }
        }
        hits.append(
          code.hit(on: (index, reference)) {
            "The \(user.name) layer of \(code.module.name) names \($0), which is declared in \(home.name)"
          })
      }
    }
    return hits
  }

  /// The layers that declare each type. Nil stands for a file outside every layer.
  private func homes(in code: ModuleCode) -> [Key: [Layer?]] {
    var homes: [Key: [Layer?]] = [:]
    for site in code.declarations(where: { declaration, _ in
      declaration.kind.isType && !declaration.traits.contains(.isPrivate)
    }) {
      guard let outer = site.declaration.isAtFileScope ? .absent : site.facts.container(of: site.declaration)?.name
      else { continue }
      homes[Key(outer: outer, name: site.declaration.name), default: []].append(code.files[site.file].scope.layer)
    }
    return homes
  }
}

extension Layer {
  /// One of the layers that declare a type, if this layer may use none of them.
  fileprivate func forbiddenHome(among homes: [Layer?]) -> Layer? {
    let isAllowed = homes.contains { home in home.map { $0 === self || mayUse.contains($0.id) } ?? true }
    return isAllowed ? nil : homes[0]
  }
}
