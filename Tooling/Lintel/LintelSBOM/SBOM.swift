import LintelBuilds
import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// All that goes into one executable.
package struct SBOM {
  /// What the SBOM could not find out.
  package let warnings: [String]
  /// The program, and then the repository's modules that it reaches. System modules are among `libraries`.
  let modules: [Module]
  /// The references that each of those depends on.
  let needs: [Module: [String]]
  let libraries: [Library]
  let manifest: Manifest

  /// It follows imports as well as declarations, so an undeclared one hides nothing.
  ///
  /// - Parameter binary: The real path of the built program, if it is at hand.
  package init(of program: Module, in repository: Repository, binary: String? = nil) throws {
    let manifest = repository.manifest
    let tree = try SourceTree(repository)
    let graph = try ModuleGraph(repository, tree: tree)
    var reached: [Module] = [program]
    var needs: [Module: [String]] = [:]
    var next: Int = 0
    while next < reached.count {
      let targets = graph.edges[reached[next].id].map(\.target).filter { $0.type != .plugin && $0.type != .macro }
      needs[reached[next]] = targets.map(\.sbomReference)
      reached += targets.filter { !reached.contains($0) }
      next += 1
    }
    try Self.requireSources(of: reached, in: tree, manifest)

    let imports = reached.flatMap { graph.scanned[$0.id].distinctImports }.filter { !$0.scope.isTestFolder }.map(\.name)
    let hasRuntime = binary != nil || Self.isForLinux(program, graph: graph)
    let systems = try reached.dropFirst().filter { $0.type == .system }.map { try SystemLibrary($0, in: tree.index) }
    let native = try NativeLibraries(
      of: program, systems: systems, imports: hasRuntime ? Set(imports) : nil, binary: binary)
    let pins = try PinSearch(for: reached, in: tree.index).pins.map {
      Library($0, license: try CheckoutLicense.of($0, in: tree.index))
    }
    needs[program] = ((needs[program] ?? []) + pins.map(\.reference) + native.direct).unique()

    var seen: Set<String> = []
    libraries = (pins + native.libraries).filter { seen.insert($0.reference).inserted }.map { library in
      var library = library
      library.license = manifest.licenses.declaredLicense(for: library.names) ?? library.license
      return library
    }
    modules = reached.filter { $0 === program || $0.type != .system }
    warnings = try Self.warnings(about: native, policy: manifest.licenses)
    self.needs = needs
    self.manifest = manifest
  }

  /// A policy that refuses an unknown license cannot pass an SBOM that lacks libraries.
  private static func warnings(about native: NativeLibraries, policy: LicensePolicy) throws -> [String] {
    guard native.lacksToolchain else { return [] }
    let gap = "swiftc is not on the PATH, so the bill lacks the Swift runtime's version and what that loads"
    guard policy.allows(nil) else {
      throw Failure(gap, remedy: "Put the toolchain that built the program on the PATH, to check approved_licenses.")
    }
    return [gap]
  }

  /// On Apple's systems, the Swift runtime is part of the operating system.
  private static func isForLinux(_ program: Module, graph: ModuleGraph) -> Bool {
    #if os(Linux)
      let appleBuilds: [BuildSystem?] = [.xcode, .xcodegen, .tuist, .cocoapods]
      let appleFrameworks = ["UIKit", "SwiftUI", "AppKit", "Cocoa", "WatchKit"]
      return program.type == .executable && !appleBuilds.contains(program.build?.system)
        && !graph.scanned[program.id].distinctImports.contains { appleFrameworks.contains($0.name) }
    #else
      return false
    #endif
  }

  /// What an empty module imports is unknown, so the SBOM would be short.
  private static func requireSources(of modules: [Module], in tree: SourceTree, _ manifest: Manifest) throws {
    guard let gap = try tree.gaps(in: manifest).first(where: { $0.module.map(modules.contains) == true }) else {
      return
    }
    throw Failure(gap.message, remedy: "Run 'git submodule update --init', or generate its sources.", at: gap.location)
  }
}
