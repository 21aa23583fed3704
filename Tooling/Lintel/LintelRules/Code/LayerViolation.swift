import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

struct LayerViolation: CodeRule {
  let info: RuleInfo = RuleInfo(
    id: "layer-violation",
    summary: "A layer names a type, a function, a global or a member of an extension from a layer that it may not use.",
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

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let names = forbiddenNames(in: code)
    let suspects = code.files.indices.filter { index in
      guard let layer = code.files[index].scope.layer else { return false }
      return !code.files[index].tree.nodes(using: names[layer.id]).isEmpty
    }
    guard !suspects.isEmpty else { return [] }
    let graph = code.graph
    let edgesByFile = suspects.parallelMap(minimum: 16) { graph.edges(ofFile: $0, depth: .sure).edges }
    return zip(suspects, edgesByFile).flatMap { file, edges in
      edges.compactMap { violation(by: $0, inFile: file, of: code) }
    }
  }

  /// For each layer, by id, the names that the layers which it may not use declare at file scope or in an extension.
  private func forbiddenNames(in code: ModuleCode) -> [NameSet] {
    let layers = code.module.kind.layers
    var declared = [[Name]](repeating: [], count: layers.count)
    for file in code.files {
      guard let layer = file.scope.layer else { continue }
      let declarations = file.tree.declarations.view
      for declaration in declarations.dropFirst() where declaration.kind != .extension {
        let isShared = declaration.isAtFileScope || declarations[Int(declaration.parent)].kind == .extension
        if isShared, !declaration.access.isPrivate { declared[layer.id].append(declaration.name) }
      }
    }
    return layers.map { layer in
      NameSet(layers.filter(layer.isForbidden).flatMap { declared[$0.id] })
    }
  }

  private func violation(by edge: DeclarationEdge, inFile file: Int, of code: ModuleCode) -> CodeViolation? {
    guard edge.role == .name, let layer = code.files[file].scope.layer else { return nil }
    let graph = code.graph
    func forbiddenLayer(of id: DeclarationID) -> Layer? {
      code.files[graph.file(of: id)].scope.layer.flatMap { layer.isForbidden($0) ? $0 : nil }
    }
    guard let owner = forbiddenLayer(of: edge.target) else { return nil }
    // Overloads of operators and initializers are too many to tell apart without the other modules.
    let target = graph[edge.target]
    guard !target.traits.contains(.isOperator), target.kind != .operator, target.kind != .initializer else {
      return nil
    }
    if let body = graph.parent(of: edge.target) {
      // If the member's type is forbidden too, it alone is reported.
      guard graph.kind(of: body) == .extension, graph.type(of: body).flatMap(forbiddenLayer) == nil else { return nil }
    }
    let name = graph.spelling(of: edge.target)
    let message = "The \(layer.name) layer of \(code.module.name) names \(name), which is declared in \(owner.name)"
    return CodeViolation(file: file, offset: edge.offset, symbol: name, message: message)
  }
}

extension Layer {
  fileprivate func isForbidden(_ other: Layer) -> Bool { other !== self && !mayUse.contains(other.id) }
}
