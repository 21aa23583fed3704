import LintelSupport

/// The string literals of a SwiftPM or Tuist manifest, each with its enclosing call. They give the lines that a dump lacks.
package struct PackageOutline: Sendable {
  struct Literal: Sendable {
    let text: String
    /// The argument's label, which for the value of a dictionary is still that of the whole dictionary.
    let label: String
    /// The name of the function that it is an argument of, and a number that tells that call from others.
    let function: String
    let call: Int
    let location: Location
  }

  static let targetFunctions: Set<String> = [
    "target", "executableTarget", "testTarget", "systemLibrary", "binaryTarget", "macro", "plugin",
  ]

  private(set) var literals: [Literal] = []
  /// For each call, its enclosing call, or -1.
  private var outerCalls: [Int] = []
  /// The index of the literal that names each target.
  private var declarations: [String: Int] = [:]

  package init(_ text: String, file: String) {
    var scanner = ByteScanner(text, file: file)
    var open: [(function: String, call: Int, label: String)] = []
    var word = ""
    while !scanner.isAtEnd {
      let location = scanner.location
      if scanner.peek().isNameByte {
        word = scanner.takeWord()
        if scanner.isAt(":"), !open.isEmpty { open[open.count - 1].label = word }
      } else if scanner.skipComment() {
        continue
      } else if scanner.isAt("\"") {
        scanner.advance()
        guard let text = scanner.takeString(closedBy: "\"", spansLines: false) else { continue }
        let call = open.last ?? ("", -1, "")
        literals.append(
          Literal(
            text: text,
            label: call.label,
            function: call.function,
            call: call.call,
            location: location))
      } else if scanner.isAt("(") {
        outerCalls.append(open.last?.call ?? -1)
        open.append((word, outerCalls.count - 1, ""))
        scanner.advance()
      } else if scanner.advance() == UInt8(ascii: ")") {
        _ = open.popLast()
      }
    }
    findDeclarations()
  }

  /// Each target that is written out, whichever `#if` it stands under, with its function and its `path`.
  var targets: [(name: String, function: String, path: String?)] {
    let pathLiterals = literals.filter { $0.label == "path" }
    let paths = Dictionary(pathLiterals.map { ($0.call, $0.text) }) { first, _ in first }
    let names = declarations.values.sorted().map { literals[$0] }
    return names.map { ($0.text, $0.function, paths[$0.call]) }
  }

  /// The names of the products of other packages that it uses, and the identities of its remote packages.
  package var externalNames: [String] {
    let products = literals.filter { $0.function == "product" && $0.label == "name" }
    return products.map(\.text) + remotePackages.map(\.identity)
  }

  package var remotePackages: [RemotePackage] {
    let urls = literals.filter {
      $0.label == "url" && ($0.function == "package" || $0.function == "remote")
    }
    return urls.map { (packageIdentity(of: $0.text), $0.location) }
  }

  /// Each module that `moduleAliases` renames, with its new name.
  package var moduleAliases: [(name: String, alias: String)] {
    let texts = literals.filter { $0.label == "moduleAliases" }.map(\.text)
    let keyIndices = stride(from: 0, to: texts.count - 1, by: 2)
    return keyIndices.map { (texts[$0], texts[$0 + 1]) }
  }

  /// The first `name:` outside a dependency. In a Tuist manifest, that is the project's name.
  package var firstName: String? {
    let dependencyFunctions = ["external", "package", "product", "sdk", "target"]
    let names = literals.filter { $0.label == "name" }
    return names.first { !dependencyFunctions.contains($0.function) }?.text
  }

  /// Each of Tuist's targets whose name and sources are both written out, with no interpolation.
  package var targetsWithSources: [(name: String, sources: [String])] {
    let plain = literals.filter { !$0.text.contains("(") && $0.call >= 0 }
    let patterns = plain.filter {
      let isGlob = $0.function == "glob" && $0.label.isEmpty
      return isGlob || $0.label == "sources" || $0.label == "buildableFolders"
    }
    let names = plain.filter {
      $0.label == "name" && $0.function.lowercased().contains("target")
    }
    return names.map { name in
      (name.text, patterns.filter { isCall($0.call, within: name.call) }.map(\.text))
    }
  }

  package func location(ofTarget name: String) -> Location? {
    declarations[name].map { literals[$0].location }
  }

  /// Where a target's own declaration names a dependency.
  package func location(of dependency: String, inTarget name: String) -> Location? {
    literals(inTarget: name).first { $0.text == dependency }?.location
  }

  /// The products that a target's own declaration names, and its dependencies that are plain strings.
  package func products(usedBy target: String) -> [String] {
    let names = literals(inTarget: target).filter {
      $0.label == "dependencies" || ($0.function == "product" && $0.label == "name")
    }
    return names.map(\.text)
  }

  private func literals(inTarget name: String) -> ArraySlice<Literal> {
    guard let start = declarations[name] else { return [] }
    let call = literals[start].call
    return literals[(start + 1)...].prefix { isCall($0.call, within: call) }
  }

  /// `.target(name:)` also names a dependency, but then it stands in the call that declares another target.
  private mutating func findDeclarations() {
    var targetCalls: Set<Int> = []
    for (index, literal) in literals.enumerated() where literal.label == "name" {
      guard Self.targetFunctions.contains(literal.function) else { continue }
      targetCalls.insert(literal.call)
      guard !targetCalls.contains(outerCalls[literal.call]) else { continue }
      // A plugin is declared as a product first, and as a target after that.
      let isFirst = declarations[literal.text] == nil
      if isFirst || literal.function == "plugin" { declarations[literal.text] = index }
    }
  }

  private func isCall(_ call: Int, within outer: Int) -> Bool {
    var current = call
    while current > outer { current = outerCalls[current] }
    return current == outer
  }
}
