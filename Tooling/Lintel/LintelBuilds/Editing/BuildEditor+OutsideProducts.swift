import LintelFiles
import LintelManifest
import LintelSupport

/// Gives files that move the products from outside the repository that they import.
extension BuildEditor {
  /// - Parameter imports: Modules that are not the repository's. Those of the platform need nothing.
  package mutating func addOutsideProducts(
    for imports: [String],
    from host: EditableTarget,
    to target: EditableTarget
  ) throws {
    for name in imports.unique() where !PlatformModules.contains(name) {
      if target.system != .swiftpm {
        try requireLinked(name, asIn: host, to: target)
      } else if host.system == .swiftpm {
        try copyProducts(supplying: name, from: host, to: target)
      } else if try !isListed(name, by: target) {
        try add(product(named: name, for: host), to: target)
      }
    }
  }

  /// Gives a new target a dependency as another target of its package writes it, so that a condition is kept.
  ///
  /// - Returns: Whether the other target has such an entry.
  @discardableResult
  package mutating func copyWrittenEntry(
    named name: String,
    from host: EditableTarget,
    to target: EditableTarget
  ) throws -> Bool {
    guard host.system == .swiftpm, host.source == target.source else { return false }
    let main = try manifest(of: host)
    guard let entry = main.dependency(named: name, of: host.name) else { return false }
    try addEntry(named: name, to: target) { source in
      source.dependency(named: name, of: host.name).map(source.text(of:))
        ?? main.text(of: entry)
    }
    return true
  }

  /// Copies the product with the module's name: from the host, or else from where the host may get it indirectly.
  ///
  /// If there is none, any of the host's remote products may bring the module.
  private mutating func copyProducts(
    supplying module: String,
    from host: EditableTarget,
    to target: EditableTarget
  ) throws {
    guard let package = try dump(of: host) else { return }
    let own = package.targets.filter { $0.name == host.name }
    for user in own + package.targets {
      let entry = user.dependencies.first { Self.product($0.name, supplies: module) }
      guard let entry else { continue }
      return try copyEntry(
        named: entry.name,
        from: EditableTarget(user.name, in: host.source),
        to: target
      )
    }
    guard try !isListed(module, by: target) else { return }
    if let product = try? writtenProduct(named: module) {
      return try add(product, to: target)
    }
    let remotes = PackageDump(package, of: host.source.path, in: original).remotePackages
    for entry in own.flatMap(\.dependencies) {
      guard remotes[(entry.package ?? entry.name).lowercased()] != nil else { continue }
      try copyEntry(named: entry.name, from: host, to: target)
    }
  }

  private mutating func copyEntry(
    named name: String,
    from host: EditableTarget,
    to target: EditableTarget
  ) throws {
    guard try !isListed(name, by: target),
      try !copyWrittenEntry(named: name, from: host, to: target)
    else { return }
    let source = try manifest(of: host)
    if let product = try source.dependency(named: name, of: host.name).flatMap(
      source.product(for:)
    ) {
      return try add(product, to: target)
    }
    // The manifest may keep the entry in a variable, and then only its dump has the package's name.
    let dumped = try dump(of: host)?.targets.first { $0.name == host.name }
    guard let package = dumped?.dependencies.first(where: { $0.name == name })?.package,
      host.source == target.source
    else {
      throw Failure.uneditable(
        "the manifest computes its dependency on \(name)",
        at: Location(source.file)
      )
    }
    try addEntry(named: name, to: target) { _ in
      ".product(name: \(name.swiftLiteral), package: \(package.swiftLiteral))"
    }
  }

  /// The product as the host's project declares it, or else as any package of the repository does.
  private func product(named name: String, for host: EditableTarget) throws -> PackageProduct {
    let declared =
      host.system == .xcodegen
      ? try specProducts(of: host) : try project(of: host).remoteProducts()
    if let product = declared.first(where: { Self.product($0.name, supplies: name) }) {
      return product
    }
    if let product = try writtenProduct(named: name) { return product }
    let cause = "the files import \(name), which no Swift package supplies"
    throw Failure.uneditable(cause, at: Location(host.source.path))
  }

  /// A product has the name of its module, and the dynamic one says so at the end.
  private static func product(_ product: String, supplies module: String) -> Bool {
    ["", "Dynamic", "_Dynamic", "_dynamic"].contains { Module.importName(for: product) == module + $0 }
  }

  private func writtenProduct(named name: String) throws -> PackageProduct? {
    for path in original.paths(named: { $0 == "Package.swift" }) {
      guard let text = try original.buildText(of: path, ifItMentions: "\"" + name)
      else { continue }
      let source = PackageSource(text, file: path)
      let entries = source.calls(to: ["product"]).compactMap {
        source.element(thatIs: $0)?.item
      }
      let entry = entries.first { source.name(of: $0).map { Self.product($0, supplies: name) } == true }
      if let product = try entry.flatMap(source.product(for:)) { return product }
    }
    return nil
  }

  /// A project's target needs the product only if the files got it from a package.
  private mutating func requireLinked(
    _ name: String,
    asIn host: EditableTarget,
    to target: EditableTarget
  ) throws {
    guard try declaration(of: target)?.lists(name) == false else { return }
    guard try host.source.declarations(in: original)[host]?.lists(name) == true else {
      return
    }
    guard host.source == target.source, host.system == .xcodegen else {
      throw Failure.uneditable(
        "\(target.name) has to link \(name)",
        at: Location(target.source.path)
      )
    }
    try copySpecDependency(named: name, from: host, to: target)
  }
}
