import LintelManifest
import LintelSupport

/// The text of the generated Package.swift.
struct PackageFile {
  private let package: Generation.Package
  private let manifest: Manifest
  private let plugins: PackagePlugins
  private let selection: FeatureSelection?
  /// For each folder, the declared folders below it. SwiftPM refuses targets whose sources overlap.
  private var nested: [String: [String]] = [:]

  /// - Parameter inputs: The files that generators read. SwiftPM warns of such a file in a target unless it is excluded.
  /// - Parameter buildFiles: Bazel's files, which it warns of likewise.
  init(
    _ package: Generation.Package, _ manifest: Manifest, excluding inputs: [String], buildFiles: [String],
    selection: FeatureSelection?
  ) {
    self.selection = selection
    self.package = package
    self.manifest = manifest
    plugins = PackagePlugins(package, manifest)
    for path in manifest.modules.flatMap({ [$0.path, $0.tests?.path] }).compactMap({ $0 }) {
      for folder in Path.ancestors(of: path).dropFirst() { nested[folder, default: []].append(path) }
    }
    for path in buildFiles { nested[Path.parent(of: path), default: []].append(path) }
    for path in inputs {
      guard let module = manifest.module(holding: path) else { continue }
      let resources = (module.packaging?.resources ?? []).map { Path.join(module.path, $0) }
      if !resources.contains(where: { Path.isInside(path, $0) }) { nested[module.path, default: []].append(path) }
    }
  }

  var text: String {
    get throws {
      let hasMacros = manifest.modules.contains { $0.type == .macro }
      let settings =
        Generation.Package.upcomingFeatures.map { ".enableUpcomingFeature(\(quoted($0)))" }
        + (package.warningsAsErrors ? [".treatAllWarnings(as: .error)"] : [])
      let platforms = package.platforms.map {
        ".\($0.name)(\(quoted($0.version.contains(".") ? $0.version : $0.version + ".0")))"
      }
      let dependencies = package.dependencies.map { ".package(url: \(quoted($0.url)), from: \(quoted($0.version)))" }
      return """
        // swift-tools-version: 6.2
        // \(GeneratedFile.notice)
        // If it is stale or has a merge conflict, settle modules.yaml and run `lintel sync` again.

        \(hasMacros ? "import CompilerPluginSupport\n" : "")import Foundation
        import PackageDescription

        var targets: [Target] = []
        var products: [Product] = []

        \(try manifest.modules.map(statements).joined(separator: "\n"))
        for target in targets where [.regular, .executable, .test, .macro].contains(target.type) {
          target.swiftSettings = \(SwiftSource.array(settings, indent: "  ", fitting: 0))
        }
        \(conditions)
        \(selection?.text ?? "")\(narrowing)

        let package: Package = Package(
          name: \(quoted(package.name)),
        \(platforms.isEmpty ? "" : "  platforms: [\(platforms.joined(separator: ", "))],\n")  products: products,
        \(dependencies.isEmpty ? "" : "  dependencies: \(SwiftSource.array(dependencies, indent: "  ", fitting: 0)),\n")  targets: targets,
          swiftLanguageModes: [.v6]
        )

        """
    }
  }

  private var conditions: String {
    manifest.modules.flatMap { module in
      (module.packaging?.conditions ?? []).map { name in
        """

        if Context.environment[\(quoted("LINTEL_" + name))] == "1" {
          targets.first { $0.name == \(quoted(module.name)) }?.swiftSettings?.append(.define(\(quoted(name))))
        }

        """
      }
    }.joined()
  }

  private var narrowing: String {
    let followPlugins = "\n    for case .plugin(let plugin, nil) in target.plugins ?? [] { pending.append(plugin) }"
    return #"""
      // LINTEL_ONLY=A,B declares only those modules, their tests, and what they need.
      if let only = Context.environment["LINTEL_ONLY"], !only.isEmpty {
        let names = only.split { $0 == "," || $0 == " " }.map(String.init)
        for name in names where !targets.contains(where: { $0.name == name }) {
          FileHandle.standardError.write(Data("LINTEL_ONLY: no module is called '\(name)'. See modules.yaml.\n".utf8))
          exit(1)
        }
        var kept: Set<String> = []
        var pending = names + names.map { $0 + "Tests" }
        while let name = pending.popLast() {
          guard let target = targets.first(where: { $0.name == name }), kept.insert(name).inserted else { continue }
          for case .byNameItem(let dependency, _) in target.dependencies { pending.append(dependency) }\#(plugins.isAnyUsed ? followPlugins : "")
        }
        targets.removeAll { !kept.contains($0.name) }
        products.removeAll { !kept.contains($0.name) }
        // SwiftPM compares the API of a library only if it is a product.
        for target in targets where target.type == .regular && names.contains(target.name) {
          products.removeAll { $0.name == target.name }
          products.append(.library(name: target.name, targets: [target.name]))
        }
      }
      """#
  }

  private func statements(for module: Module) throws -> String {
    var text = try append(factory(of: module.type), [("name", quoted(module.name))] + arguments(of: module))
    if let tests = module.tests {
      let needed = [module.name] + names(of: module.dependencies + module.testDependencies)
      text += try append(
        "testTarget",
        [
          ("name", quoted(module.testTargetName)), ("dependencies", list(needed.unique().map(quoted))),
          ("path", quoted(Path.display(tests.path))), ("exclude", excludes(of: module, in: tests.path)),
          ("plugins", list(plugins.usagesOfTests)),
        ])
    }
    guard module.packaging?.isProduct == true else { return text }
    let product = module.type == .executable ? "executable" : module.type == .plugin ? "plugin" : "library"
    return text + "products.append(.\(product)(name: \(quoted(module.name)), targets: [\(quoted(module.name))]))\n"
  }

  private func arguments(of module: Module) throws -> [(String, String?)] {
    let packaging = module.packaging
    let path = ("path", Optional(quoted(Path.display(module.path))))
    if module.type == .binary { return [path] }
    if module.type == .system {
      let providers = [("apt", packaging?.apt ?? []), ("brew", packaging?.brew ?? [])].compactMap { tool, packages in
        list(packages.map(quoted)).map { ".\(tool)(\($0))" }
      }
      return [path, ("pkgConfig", packaging?.pkgConfig.map(quoted)), ("providers", list(providers))]
    }
    let products = (packaging?.uses ?? []).map {
      ".product(name: \(quoted($0.product)), package: \(quoted($0.package)))"
    }
    let listedPlugins = plugins.listed(by: module)
    let needed = names(of: module.dependencies + (module.type == .test ? module.testDependencies : []))
    return [
      ("capability", module.type == .plugin ? capability(of: module) : nil),
      ("dependencies", list(needed.unique().filter { !listedPlugins.contains($0) }.map(quoted) + products)), path,
      ("exclude", try excludes(of: module, in: module.path)),
      (
        "sources",
        module.sources.flatMap { list($0.compactMap { Path.relative($0.path, to: module.path).map(quoted) }) }
      ),
      ("resources", list((packaging?.resources ?? []).map { ".process(\(quoted($0)))" })),
      ("plugins", list(plugins.usages(of: module))),
    ]
  }

  private func capability(of plugin: Module) -> String {
    guard let verb = plugin.packaging?.verb else { return ".buildTool()" }
    return ".command(intent: .custom(verb: \(quoted(verb)), description: \(quoted(plugin.packaging?.summary ?? verb))))"
  }

  private func excludes(of module: Module, in folder: String) throws -> String? {
    let own = module.exclude.compactMap { Path.relative($0, to: Glob.escape(folder)) }
    if let pattern = own.first(where: { $0 != Glob.escape($0) }) {
      throw Failure(
        "SwiftPM cannot exclude the pattern '\(pattern)'", remedy: "List each path under 'exclude' of \(module.name).",
        at: module.location)
    }
    return list((own + nested[folder, default: []].compactMap { Path.relative($0, to: folder) }).unique().map(quoted))
  }

  private func factory(of type: ModuleType) -> String {
    switch type {
    case .library: "target"
    case .executable: "executableTarget"
    case .system: "systemLibrary"
    case .test: "testTarget"
    case .plugin: "plugin"
    case .macro: "macro"
    case .binary: "binaryTarget"
    }
  }

  /// One statement a target: the compiler gives up on one large array, and separate statements merge well.
  private func append(_ factory: String, _ arguments: [(String, String?)]) -> String {
    let lines = arguments.compactMap { label, value in value.map { "    \(label): \($0)" } }
    return "targets.append(\n  .\(factory)(\n\(lines.joined(separator: ",\n"))))\n"
  }

  private func names(of dependencies: [Dependency]) -> [String] {
    dependencies.map { manifest.modules[$0.module].name }
  }
  private func quoted(_ text: String) -> String { SwiftSource.string(text) }

  private func list(_ elements: [String]) -> String? {
    elements.isEmpty ? nil : SwiftSource.array(elements, indent: "    ", fitting: SwiftSource.lineLength - 20)
  }
}
