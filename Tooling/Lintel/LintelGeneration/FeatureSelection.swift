import LintelManifest
import LintelSupport
import LintelSyntax

/// The part of Package.swift that builds the app with only some of its features.
struct FeatureSelection {
  private let app: Module
  private let essential: [String]
  /// One statement for each feature, so that two branches that each add one merge.
  private let statements: [String]

  /// A feature needs those that its wiring files import.
  init(_ features: Generation.Features, in input: GeneratorInput) throws {
    let modules = features.modules(in: input.manifest)
    let template = try Template(of: features.kind, in: input.root)
    app = features.app
    essential = modules.filter { $0.packaging?.isEssential == true }.map(\.name)
    statements = try modules.map { module in
      let wiring = try template.layout(for: module.name, of: module.kind).filter { $0.destination == .wiring }
        .map { Path.join(Path.parent(of: features.file), $0.path) }.filter(input.hasFile)
      let imported = try wiring.flatMap { SourceText(try input.text(of: $0)).swiftImports.map(\.module) }
      let needs = modules.filter { $0 !== module && imported.contains($0.importName) }
      let fields = [
        SwiftSource.string(Self.condition(leavingOut: module)),
        Self.list(wiring.compactMap { Path.relative($0, to: features.app.path) }), Self.list(needs.map(\.name)),
      ]
      return "features[\(SwiftSource.string(module.name))] = (\n    \(fields.joined(separator: ",\n    "))\n  )"
    }
  }

  static func condition(leavingOut module: Module) -> String { "WITHOUT_" + module.importName }

  var text: String {
    #"""
    // LINTEL_FEATURES=A,B builds the app with only those features, the essential ones, and those that they need.
    if let selection = Context.environment["LINTEL_FEATURES"], !selection.isEmpty {
      \#(statements.isEmpty ? "let" : "var") features: [String: (condition: String, wiring: [String], needs: [String])] = [:]
    \#(statements.map { "  \($0)\n" }.joined())  var kept: Set<String> = []
      var pending: [String] = \#(Self.list(essential))
      pending += selection.split { $0 == "," || $0 == " " }.map(String.init)
      while let name = pending.popLast() {
        guard let feature = features[name] else {
          FileHandle.standardError.write(Data("LINTEL_FEATURES: no feature is called '\(name)'. See modules.yaml.\n".utf8))
          exit(1)
        }
        if kept.insert(name).inserted { pending += feature.needs }
      }
      let app = targets.first { $0.name == \#(SwiftSource.string(app.name)) }
      for (name, feature) in features.sorted(by: { $0.key < $1.key }) where !kept.contains(name) {
        app?.dependencies.removeAll { if case .byNameItem(name, _) = $0 { true } else { false } }
        app?.exclude += feature.wiring
        app?.swiftSettings?.append(.define(feature.condition))
      }
    }


    """#
  }

  private static func list(_ texts: [String]) -> String {
    SwiftSource.array(texts.map(SwiftSource.string), indent: "    ", fitting: SwiftSource.lineLength - 30)
  }
}
