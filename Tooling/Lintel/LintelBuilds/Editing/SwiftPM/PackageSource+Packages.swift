import LintelSupport

/// Finds and edits a package's products, and its dependencies on other packages.
extension PackageSource {
  var folder: String { Path.parent(of: file) }

  func packageCall() throws -> Call {
    let all = calls(to: ["Package"])
    guard all.count == 1 else {
      throw Failure.uneditable(
        "the manifest does not make exactly one Package",
        at: Location(file)
      )
    }
    return all[0]
  }

  /// The targets of each library product that is written out.
  var libraries: [String: [String]] {
    var targets: [String: [String]] = [:]
    for call in calls(to: ["library"]) {
      guard let name = string(in: call["name"]) else { continue }
      targets[name] = elements(of: call["targets"]).compactMap(string(in:))
    }
    return targets
  }

  /// Adds a product of one target. If the target is declared under an `if`, so is the product.
  mutating func addLibrary(for target: String) throws {
    let declaration = try requireDeclarations(of: target)[0]
    let name = target.swiftLiteral
    let text = ".library(name: \(name), targets: [\(name)])"
    guard let block = block(around: declaration) else {
      return try add(text, named: target, to: "products", of: packageCall())
    }
    let neighbor = calls(to: ["library"]).first { self.block(around: $0) == block }
    guard let array = neighbor.flatMap(element(thatIs:))?.array else {
      throw computed("products", of: declaration)
    }
    add(text, named: target, toArray: array)
  }

  /// Each `.package(path:)`, with the folder that it leads to from the root.
  var localPackages: [(call: Call, folder: String)] {
    calls(to: ["package"]).compactMap { call in
      let path = string(in: call["path"]).flatMap { Path.normalized(Path.join(folder, $0)) }
      return path.map { (call, $0) }
    }
  }

  /// The declaration of the package that a dependency calls by this name.
  func declaration(ofPackage name: String) -> Call? {
    calls(to: ["package"]).first { names(ofPackage: $0).contains(name.lowercased()) }
  }

  /// The product of another package, as an entry of `dependencies` gives it.
  func product(for entry: Item) throws -> PackageProduct? {
    guard let name = name(of: entry) else { return nil }
    let call = call(in: entry)
    let package = string(in: call?["package"]) ?? name
    guard let declaration = declaration(ofPackage: package) else { return nil }
    let options = ["moduleAliases", "condition"].compactMap { call?[$0] }
    let isWrittenOut = (declaration.arguments + options).allSatisfy(isLiteral)
    guard isWrittenOut else { throw computed("dependency on \(package)", of: declaration) }
    let arguments = declaration.arguments.map(text(of:)).joined(separator: ", ")
    let local = localPackages.first { $0.call.open == declaration.open }
    guard local != nil || declaration["path"] == nil else {
      throw Failure.uneditable(
        "\(package) lies outside the repository",
        at: location(of: declaration)
      )
    }
    return PackageProduct(
      name: name,
      package: package,
      origin: local.map { .local(folder: $0.folder) } ?? .remote(arguments: arguments),
      options: options.map(text(of:))
    )
  }

  /// Makes a target depend on another package's product, and declares that package if it is new here.
  mutating func add(_ product: PackageProduct, toTarget target: String) throws {
    let package = try declarePackage(of: product)
    let arguments = [
      "name: " + product.name.swiftLiteral, "package: " + package.swiftLiteral,
    ]
    let entry = ".product(\((arguments + product.options).joined(separator: ", ")))"
    try add(entry, named: product.name, to: "dependencies", ofTarget: target)
  }

  /// Drops a local package, unless any string of the manifest may still stand for it or for one of its products.
  mutating func removePackageIfUnused(in folder: String, products: [String]) {
    guard let call = localPackages.first(where: { $0.folder == folder })?.call else { return }
    let names = Set(names(ofPackage: call) + products.map { $0.lowercased() })
    let isUsed = tokens.contains { token in
      let isMention = token.kind == .string && names.contains(token.text.lowercased())
      return token.kind == .computedString || (isMention && token.parent != call.open)
    }
    guard !isUsed, let element = element(thatIs: call) else { return }
    remove(element.item, fromArray: element.array)
  }

  /// Returns the name by which dependencies refer to the package.
  private mutating func declarePackage(of product: PackageProduct) throws -> String {
    let namesake = declaration(ofPackage: product.package)
    let arguments: String
    switch product.origin {
    case .remote(let written):
      if namesake != nil { return product.package }
      arguments = written
    case .local(let other):
      if let known = localPackages.first(where: { $0.folder == other })?.call {
        let folderName = Path.name(of: other)
        return string(in: known["name"])
          ?? (folderName.isEmpty ? product.package : folderName)
      }
      if let namesake {
        throw Failure.uneditable(
          "another package is called \(product.package)",
          at: location(of: namesake)
        )
      }
      let path = Path.display(Path.relativePath(from: folder, to: other))
      let needsName =
        product.package != Path.name(of: other) || localPackages.last?.call["name"] != nil
      let name = needsName ? "name: \(product.package.swiftLiteral), " : ""
      arguments = name + "path: " + path.swiftLiteral
    }
    try add(".package(\(arguments))", to: "dependencies", of: packageCall())
    return product.package
  }

  private func names(ofPackage call: Call) -> [String] {
    let written = ["name", "url", "path", "id"].compactMap { string(in: call[$0]) }
    return written.map(packageIdentity(of:))
  }

  private func block(around call: Call) -> Int? {
    brackets(around: call.open).first { tokens[$0].text == "{" }
  }

  /// Whether an argument names no variable, so that it means the same in another manifest.
  private func isLiteral(_ item: Item) -> Bool {
    item.value.allSatisfy { index in
      let token = tokens[index]
      guard token.kind == .word else { return token.kind != .computedString }
      let isMemberOrLabel = tokens[index - 1].isSymbol(".") || tokens[index + 1].isSymbol(":")
      return isMemberOrLabel || token.text == "Version" || Int(token.text) != nil
    }
  }
}
