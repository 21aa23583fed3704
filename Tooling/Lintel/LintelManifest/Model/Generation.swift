import LintelSupport

/// The files that `lintel sync` writes. Without them, `lintel` only reads.
package struct Generation: Sendable {
  /// A build plugin that every target uses.
  package struct Plugin: Sendable {
    package let name: String
    /// Nil for a module of the repository.
    package let package: String?

    fileprivate init(_ node: Node, modules: [Module], names: NameTables) throws {
      let parts = Path.components(of: try node.text("an item of 'plugins'"))
      guard parts.count != 2 else {
        package = parts[0]
        name = parts[1]
        return
      }
      let module = modules[try names.modules.index(of: node)]
      guard module.type == .plugin, module.packaging?.verb == nil else {
        throw Failure(
          "\(module.name) is not a build plugin",
          remedy: "Name a module of type plugin that has no 'verb'.",
          at: node.location)
      }
      package = nil
      name = module.name
    }
  }

  package struct Package: Sendable {
    package static let upcomingFeatures: [String] = ["ExistentialAny", "MemberImportVisibility"]

    package let name: String
    package let platforms: [(name: String, version: String)]
    package let dependencies: [(url: String, version: String)]
    package let plugins: [Plugin]
    package let warningsAsErrors: Bool

    fileprivate init(_ node: Node, modules: [Module], names: NameTables) throws {
      let fields = try Record.package.read(node)
      let platformNames = ["iOS", "macOS", "macCatalyst", "tvOS", "watchOS", "visionOS"]
      let known = NameTable("platform", platformNames)
      name = try fields.requiredText("name")
      platforms = try fields.entries("platforms").map {
        (try known.name(of: $0.keyNode), try $0.value.text("a version"))
      }
      dependencies = try fields.entries("dependencies").map {
        ($0.key, try $0.value.text("a version"))
      }
      plugins = try fields.items("plugins").map {
        try Plugin($0, modules: modules, names: names)
      }
      warningsAsErrors = try fields.flag("warnings_as_errors")
    }

    /// What SwiftPM passes to the compiler for every target of the package.
    package var compilerFlags: [String] {
      let features = Self.upcomingFeatures.flatMap { ["-enable-upcoming-feature", $0] }
      let warnings = warningsAsErrors ? ["-warnings-as-errors"] : []
      return ["-swift-version", "6", "-DSWIFT_PACKAGE"] + features + warnings
    }
  }

  package struct Features: Sendable {
    package let kind: Kind
    package let app: Module
    package let file: String
    /// Whether a build can leave some of them out.
    package let isSelectable: Bool
    /// The path of the server's list.
    package let products: String?

    fileprivate init(
      _ node: Node,
      kinds: [Kind],
      modules: [Module],
      names: NameTables
    ) throws {
      let fields = try Record.features.read(node)
      app = modules[try names.modules.index(of: fields.required("app"))]
      let list = try DeclaredPath(fields.required("file"), "'file'")
      guard Path.isInside(list.path, app.path), list.path.hasSuffix(".swift") else {
        throw Failure(
          "the feature list must be a Swift file of \(app.name)",
          remedy: "Give a path below \(app.path) that ends in .swift.",
          at: list.location)
      }
      file = list.path
      kind = kinds[try names.kinds.index(of: fields.required("kind"))]
      isSelectable = try fields.flag("selectable")
      products = try fields["products"]?.path("'products'")
    }
  }

  /// Wire types from an OpenAPI contract.
  package struct OpenAPI: Sendable {
    package let namespace: String
    /// Types that stand in for schemas, by the schema's name.
    package let types: [String: String]
    package let protocols: [String]
    /// The path of the part that has the contract's `info`.
    package let base: String?
    /// The path of the whole contract.
    package let bundle: String?
    package let server: Module?
    package let serverTypes: [String: String]

    fileprivate init(_ node: Node, modules: [Module], names: NameTables) throws {
      let fields = try Record.openAPI.read(node)
      let typesBySchema = { (key: String) in
        let pairs = try fields.entries(key).map { ($0.key, try Self.typeName($0.value)) }
        return Dictionary(uniqueKeysWithValues: pairs)
      }
      namespace = try fields["namespace"].map(Self.typeName) ?? "API"
      types = try typesBySchema("types")
      protocols = try fields.items("protocols").map(Self.typeName)
      base = try fields["base"]?.path("'base'")
      bundle = try fields["bundle"]?.path("'bundle'")
      server = try fields["server"].map { modules[try names.modules.index(of: $0)] }
      serverTypes = try typesBySchema("server_types")
      if bundle != nil, base == nil { throw fields.missing("base") }
    }

    private static func typeName(_ node: Node) throws -> String {
      let name = try node.text("the name of a type")
      guard name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }) else {
        throw Failure(
          "'\(name)' is not the name of a type",
          remedy: "Write it like DomainMoney.Money.",
          at: node.location)
      }
      return name
    }
  }

  package let package: Package?
  package let features: Features?
  package let codeowners: CodeOwnersSettings?
  package let strings: StringsSettings?
  package let openAPI: OpenAPI?
  package let brand: BrandSettings?
  package let tokens: TokenSettings?
  package let keepsBazelFiles: Bool
  /// Whether modules.yaml asks for no file at all.
  package let isEmpty: Bool

  init(
    _ node: Node?,
    kinds: [Kind],
    modules: [Module],
    names: NameTables
  ) throws {
    let fields = try node.map { try Record.generation.read($0) }
    isEmpty = !Record.generation.keys.contains { fields?[$0.name] != nil }
    package = try fields?["package"].map {
      try Package($0, modules: modules, names: names)
    }
    keepsBazelFiles = try fields?.flag("bazel") ?? false
    strings = try fields?["strings"].map(StringsSettings.init)
    codeowners = try fields?["codeowners"].map(CodeOwnersSettings.init)
    let languages = strings?.languages ?? []
    brand = try fields?["brand"].map {
      try BrandSettings($0, languages: languages, modules: modules, names: names)
    }
    tokens = try fields?["tokens"].map {
      try TokenSettings($0, modules: modules, names: names)
    }
    openAPI = try fields?["openapi"].map {
      try OpenAPI($0, modules: modules, names: names)
    }
    features = try fields?["features"].map {
      try Features($0, kinds: kinds, modules: modules, names: names)
    }
  }
}
