import LintelSupport

/// The string literals of a manifest of SwiftPM's or Tuist's, each with the call that it stands in. A dump has no lines, and this has.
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

  private static let targetFunctions: Set<String> = [
    "target", "executableTarget", "testTarget", "systemLibrary", "binaryTarget", "macro", "plugin",
  ]

  private(set) var literals: [Literal] = []
  /// For each call, the call that it stands in, or -1.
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
      } else if scanner.isAt("/"), scanner.skip("//") {
        scanner.takeLine()
      } else if scanner.isAt("/"), scanner.skip("/*") {
        _ = scanner.takeString(closedBy: "*/", spansLines: true)
      } else if scanner.isAt("\"") {
        scanner.advance()
        guard let text = scanner.takeString(closedBy: "\"", spansLines: false) else { continue }
        let call = open.last ?? ("", -1, "")
        literals.append(
          Literal(text: text, label: call.label, function: call.function, call: call.call, location: location))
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
    let paths = Dictionary(literals.filter { $0.label == "path" }.map { ($0.call, $0.text) }) { first, _ in first }
    return declarations.values.sorted().map { (literals[$0].text, literals[$0].function, paths[literals[$0].call]) }
  }

  /// The names of the products of other packages that it uses, and the identities of its remote packages.
  package var externalNames: [String] {
    literals.filter { $0.function == "product" && $0.label == "name" }.map(\.text) + remotePackages.map(\.identity)
  }

  package var remotePackages: [(identity: String, location: Location)] {
    literals.filter { ($0.function == "package" || $0.function == "remote") && $0.label == "url" }.map {
      (packageIdentity(of: $0.text), $0.location)
    }
  }

  /// Each module that `moduleAliases` renames, with its new name.
  package var moduleAliases: [(name: String, alias: String)] {
    let texts = literals.filter { $0.label == "moduleAliases" }.map(\.text)
    return stride(from: 0, to: texts.count - 1, by: 2).map { (texts[$0], texts[$0 + 1]) }
  }

  /// The first `name:` that is no dependency's, which in a manifest of Tuist's is the project's.
  package var firstName: String? {
    literals.first {
      $0.label == "name" && !["external", "package", "product", "sdk", "target"].contains($0.function)
    }?.text
  }

  /// Each of Tuist's targets whose name and sources are both written out, with no interpolation.
  package var targetsWithSources: [(name: String, sources: [String])] {
    let plain = literals.filter { !$0.text.contains("(") && $0.call >= 0 }
    let patterns = plain.filter {
      $0.label == "sources" || $0.label == "buildableFolders" || $0.function == "glob" && $0.label.isEmpty
    }
    return plain.filter { $0.label == "name" && $0.function.lowercased().contains("target") }.map { name in
      (name.text, patterns.filter { isCall($0.call, within: name.call) }.map(\.text))
    }
  }

  func location(ofTarget name: String) -> Location? { declarations[name].map { literals[$0].location } }

  /// Where a target's own declaration names a dependency.
  func location(of dependency: String, inTarget name: String) -> Location? {
    guard let start = declarations[name] else { return nil }
    let call = literals[start].call
    let inside = literals[(start + 1)...].prefix { isCall($0.call, within: call) }
    return inside.first { $0.text == dependency }?.location
  }

  /// `.target(name:)` also names a dependency, but then it stands in the call that declares another target.
  private mutating func findDeclarations() {
    var targetCalls: Set<Int> = []
    for (index, literal) in literals.enumerated()
    where literal.label == "name" && Self.targetFunctions.contains(literal.function) {
      targetCalls.insert(literal.call)
      guard !targetCalls.contains(outerCalls[literal.call]) else { continue }
      // A plugin is declared as a product first, and as a target after that.
      if declarations[literal.text] == nil || literal.function == "plugin" { declarations[literal.text] = index }
    }
  }

  private func isCall(_ call: Int, within outer: Int) -> Bool {
    var current = call
    while current > outer { current = outerCalls[current] }
    return current == outer
  }
}

/// The name by which SwiftPM knows a package: the last part of its URL or path, in small letters.
package func packageIdentity(of address: String) -> String {
  let name = address.split { $0 == "/" || $0 == ":" }.last.map { $0.lowercased() } ?? ""
  return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
}
