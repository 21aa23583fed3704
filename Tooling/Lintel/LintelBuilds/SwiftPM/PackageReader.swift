import LintelFiles
import LintelManifest
import LintelSupport

/// Reads a Package.swift. It is the only reader that runs a program.
struct PackageReader: BuildReader {
  let index: FileIndex

  func read(_ manifest: String) throws -> ReadResult {
    let text = try index.buildText(of: manifest)
    let outline = PackageOutline(text, file: manifest)
    let dump = try PackageDump(of: manifest, outline: outline, in: index)
    let locator = TargetLocator(index: index)
    var products: [String: [String]] = [:]
    for (product, targets) in dump.products.sorted(on: \.key) {
      for target in targets { products[target, default: []].append(product) }
    }
    var result = ReadResult()
    result.targets = try dump.targets.parallelMap(minimum: 64) { [products] target in
      let location = outline.location(ofTarget: target.name) ?? Location(manifest)
      let folder = locator.folder(of: target, in: dump)
      var declaration = try declaration(of: target, at: location, folder: folder, in: dump)
      let ownProducts = products[target.name] ?? []
      declaration.target.isProduct = !ownProducts.isEmpty
      declaration.keys += ownProducts.flatMap { keys(ofProduct: $0, in: dump.folder) }
      declaration.references = target.dependencies.map {
        let ownLocation = outline.location(of: $0.name, inTarget: target.name)
        return reference(for: $0, in: dump, at: ownLocation ?? location)
      }
      return declaration
    }
    if Array(text.utf8).mentions("#if") {
      try addConditionalTargets(of: outline, beside: dump, to: &result)
    }
    let localManifests = dump.localPackages.compactMap(existingManifest(in:))
    result.references = localManifests.map { BuildSource(system: .swiftpm, path: $0) }
    return result
  }

  private func existingManifest(in package: String?) -> String? {
    package.flatMap { index.existing(Path.join($0, "Package.swift")) }
  }

  /// A target under `#if os(macOS)` is in no dump that is made on Linux, and its code must be checked all the same.
  private func addConditionalTargets(
    of outline: PackageOutline,
    beside dump: PackageDump,
    to result: inout ReadResult
  ) throws {
    let types: [String: ModuleType] = [
      "executableTarget": .executable, "testTarget": .test, "macro": .macro, "plugin": .plugin,
    ]
    let dumped = Set(dump.targets.map(\.name))
    let taken = Set(result.targets.map(\.target.folder))
    let locator = TargetLocator(index: index)
    for written in outline.targets where !dumped.contains(written.name) {
      let type = types[written.function] ?? .library
      let target = PackageDump.Target(name: written.name, type: type, path: written.path)
      guard let folder = locator.ownFolder(of: target, in: dump.folder),
        !taken.contains(folder),
        let location = outline.location(ofTarget: written.name)
      else { continue }
      var declaration = try declaration(of: target, at: location, folder: folder, in: dump)
      guard !declaration.target.files.isEmpty else { continue }
      declaration.target.linking = .implicit
      declaration.target.isProduct = true
      declaration.keys += keys(ofProduct: written.name, in: dump.folder)
      result.targets.append(declaration)
      result.note(
        "\(written.name) is not declared on this system, so its imports stand for its dependencies", at: location)
    }
  }

  private func declaration(
    of dumped: PackageDump.Target,
    at location: Location,
    folder: String?,
    in dump: PackageDump
  ) throws -> TargetDeclaration {
    var target = BuildTarget(
      system: .swiftpm,
      name: dumped.name,
      type: dumped.type,
      at: location,
      project: dump.folder)
    target.inputs = [location.file]
    var sources: [String]?
    if let folder {
      let locator = TargetLocator(index: index)
      sources = dumped.sources?.compactMap { locator.existing($0, in: folder) }
      target.folder = folder
      target.inputs.append(folder)
      // A resource may lie outside the target's folder, and may have been deleted.
      target.inputs += dumped.resources.compactMap { locator.existing($0, in: folder) ?? index.path($0, from: folder) }
      target.omitted = dumped.uncompiled.compactMap { locator.existing($0, in: folder) }
      if dumped.type != .binary { try addFiles(at: sources ?? [folder], to: &target) }
    } else if dumped.type != .binary {
      let expectedPath = dumped.path ?? Path.join("Sources", dumped.name)
      target.missing = [Path.join(dump.folder, expectedPath)]
    }
    return TargetDeclaration(
      target: target, keys: [.target(dumped.name, project: dump.folder)],
      layout: PackageLayout(hasFolder: folder != nil, sources: sources))
  }

  private func addFiles(at paths: [String], to target: inout BuildTarget) throws {
    let omitted = Set(target.omitted)
    let all = try paths.flatMap { path in
      try index.files(at: path) { index.mayHoldSources($0) && !omitted.contains($0) }
    }
    let sources = all.filter { BuildTarget.isSource($0) && !omitted.contains($0) }
    target.files = sources.filter { !index.isManifest($0) }.unique()
    if all.allSatisfy(Files.isLitter) { target.missing = [target.folder] }
    // A module map gives a C target its name in code.
    let moduleMaps = all.filter { $0.hasSuffix("/module.modulemap") }
    let mapped = try moduleMaps.flatMap { try ModuleMap.names(at: $0, in: index) }
    let hasSwift = target.files.contains { $0.hasSuffix(".swift") }
    guard !hasSwift, !mapped.isEmpty else { return }
    if !mapped.contains(target.moduleName) { target.moduleName = mapped[0] }
    target.aliases = mapped.filter { $0 != target.moduleName }
  }

  private func keys(ofProduct name: String, in folder: String) -> [TargetKey] {
    let identity = packageIdentity(of: Path.join(index.root, folder))
    return [
      .product(name, package: folder),
      .anyProduct(name),
      .productOfIdentity(name, identity: identity),
    ]
  }

  private func reference(
    for requirement: PackageDump.Requirement,
    in dump: PackageDump,
    at location: Location
  ) -> TargetReference {
    let name = requirement.name
    var keys: [TargetKey] = []
    if requirement.mayBeTarget { keys.append(.target(name, project: dump.folder)) }
    let package = (requirement.package ?? name).lowercased()
    var fallback = TargetReference.Fallback.external(name)
    if let identity = dump.remotePackages[package] {
      keys.append(.productOfIdentity(name, identity: identity))
    } else {
      let folders = dump.localPackages.compactMap { $0 }
      let isNamed = { (folder: String) in packageIdentity(of: folder) == package }
      let namedFirst = folders.filter(isNamed) + folders.filter { !isNamed($0) }
      keys += namedFirst.map { .product(name, package: $0) }
      // Xcode finds a local package by its name even where the path to it is wrong, so any package may match.
      if dump.localPackages.contains(where: { existingManifest(in: $0) == nil }) {
        keys.append(.anyProduct(name))
        // The product is local, so it must not be recorded as an external module.
        if folders.contains(where: isNamed) { fallback = .ignore }
      }
    }
    return TargetReference(
      keys: keys,
      location: location,
      fallback: fallback,
      aliases: requirement.aliases)
  }
}
