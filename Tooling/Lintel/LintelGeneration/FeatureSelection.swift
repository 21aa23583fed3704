import LintelManifest
import LintelSupport
import LintelSyntax

/// The part of Package.swift that builds the app with only some of its features.
struct FeatureSelection {
  private let app: Module
  private let essential: [String]
  /// One statement for each feature, so that two branches that each add one merge.
  private let statements: [String]

  /// A feature needs the other features that its wiring files import.
  init(_ features: Generation.Features, in input: GeneratorInput) throws {
    let modules = features.modules(in: input.manifest)
    let template = try Template(of: features.kind, in: input.root)
    app = features.app
    essential = modules.filter { $0.packaging?.isEssential == true }.map(\.name)
    let listFolder = Path.parent(of: features.file)
    statements = try modules.map { module in
      let layout = try template.layout(for: module.name, of: module.kind)
      let wiringFiles = layout.filter { $0.destination == .wiring }
      let wiring = wiringFiles.map { Path.join(listFolder, $0.path) }.filter(input.hasFile)
      let imported = try wiring.flatMap { path in
        SourceText(try input.text(of: path)).swiftImports.map(\.module)
      }
      let needs = modules.filter { $0 !== module && imported.contains($0.importName) }
      let fields = [
        Self.condition(leavingOut: module).swiftLiteral,
        Self.list(wiring.compactMap { Path.relative($0, to: features.app.path) }),
        Self.list(needs.map(\.name)),
      ]
      let tuple = "(\n    \(fields.joined(separator: ",\n    "))\n  )"
      return "features[\(module.name.swiftLiteral)] = \(tuple)"
    }
  }

  static func condition(leavingOut module: Module) -> String {
    "WITHOUT_" + module.importName
  }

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
      let app = targets.first { $0.name == \#(app.name.swiftLiteral) }
      for (name, feature) in features.sorted(by: { $0.key < $1.key }) where !kept.contains(name) {
        app?.dependencies.removeAll { if case .byNameItem(name, _) = $0 { true } else { false } }
        app?.exclude += feature.wiring
        app?.swiftSettings?.append(.define(feature.condition))
      }
    }


    """#
  }

  private static func list(_ texts: [String]) -> String {
    let width = SwiftSource.lineLength - 30
    return SwiftSource.array(texts.map(\.swiftLiteral), indent: "    ", fitting: width)
  }
}
