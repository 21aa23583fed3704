import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// All that goes into one executable.
package struct BillOfMaterials {
  package let unapproved: [Library]
  private let modules: [Module]
  private let needs: [Module: [Module]]
  private let systems: [Module: Library]
  private let pins: [Library]

  /// It follows imports as well as declarations, so an undeclared one hides nothing.
  package init(of program: Module, in repository: Repository) throws {
    let tree = try SourceTree(repository)
    let graph = try ModuleGraph(repository, tree: tree)
    var modules: [Module] = [program]
    var needs: [Module: [Module]] = [:]
    var next: Int = 0
    while next < modules.count {
      let targets = graph.edges[modules[next].id].map(\.target).filter { $0.type != .plugin && $0.type != .macro }
      needs[modules[next]] = targets
      modules += targets.filter { !modules.contains($0) }
      next += 1
    }
    self.modules = modules
    self.needs = needs
    systems = Dictionary(
      uniqueKeysWithValues: try modules.filter { $0.type == .system }.map { ($0, try Library(system: $0)) })
    var seen: Set<String> = []
    try Self.requireSources(of: modules, in: tree, repository.manifest)
    pins = try PinSearch(for: modules, in: tree.index).pins.map(Library.init).filter {
      seen.insert($0.reference).inserted
    }
    let approved = repository.manifest.approvedLibraries?.map(\.asciiLowercased)
    unapproved = (Array(systems.values) + pins).filter { approved?.contains($0.name.asciiLowercased) == false }.sorted(
      on: \.location)
  }

  /// What an empty module imports is unknown, so the bill would be short.
  private static func requireSources(of modules: [Module], in tree: SourceTree, _ manifest: Manifest) throws {
    guard let gap = try tree.gaps(in: manifest).first(where: { $0.module.map(modules.contains) == true }) else {
      return
    }
    throw Failure(gap.message, remedy: "Run 'git submodule update --init', or generate its sources.", at: gap.location)
  }

  /// CycloneDX 1.6. It has no time and no serial number, so the same input gives the same bytes.
  package func document(version: String?, toolVersion: String) -> JSON {
    let reference = { (module: Module) in "module:" + module.name }
    let component = { (module: Module) -> JSON in
      if let library = systems[module] { return Self.component(library, reference: reference(module)) }
      let type = module === modules[0] ? "application" : "library"
      return .object(
        [("type", JSON(type)), ("bom-ref", JSON(reference(module))), ("name", JSON(module.name))]
          + (version.map { [("version", JSON($0))] } ?? []))
    }
    let edges = modules.map { module -> JSON in
      [
        "ref": JSON(reference(module)),
        "dependsOn": JSON((needs[module] ?? []).map(reference) + (module === modules[0] ? pins.map(\.reference) : [])),
      ]
    }
    return [
      "bomFormat": "CycloneDX", "specVersion": "1.6", "version": 1,
      "metadata": [
        "tools": ["components": [["type": "application", "name": "lintel", "version": JSON(toolVersion)]]],
        "component": component(modules[0]),
      ],
      "components": .array(
        modules.dropFirst().map(component) + pins.map { Self.component($0, reference: $0.reference) }),
      "dependencies": .array(edges),
    ]
  }

  private static func component(_ library: Library, reference: String) -> JSON {
    [
      "type": "library", "bom-ref": JSON(reference), "name": JSON(library.name), "version": JSON(library.version),
      "purl": JSON(library.reference),
    ]
  }
}
