import LintelSupport

/// Finds and edits the declarations of targets.
extension PackageSource {
  /// A target may be declared once in each branch of an `#if`.
  func declarations(of target: String) -> [Call] {
    calls(to: PackageOutline.targetFunctions).filter {
      string(in: $0["name"]) == target && !isReference($0)
    }
  }

  /// The entry under which a target lists a dependency.
  func dependency(named name: String, of target: String) -> Item? {
    let entries = declarations(of: target).flatMap { elements(of: $0["dependencies"]) }
    return entries.first { self.name(of: $0) == name }
  }

  /// Adds an element to an argument of the target, unless it has one of that name.
  mutating func add(
    _ text: String,
    named name: String,
    to label: String,
    ofTarget target: String
  ) throws {
    for position in try requireDeclarations(of: target).indices {
      let call = declarations(of: target)[position]
      let isListed = elements(of: call[label]).contains { self.name(of: $0) == name }
      if !isListed { try add(text, named: name, to: label, of: call) }
    }
  }

  /// Removes the elements with an unwanted name from an argument of the target, and returns whether it had any.
  @discardableResult
  mutating func remove(
    from label: String,
    ofTarget target: String,
    where isUnwanted: (String) -> Bool
  ) -> Bool {
    for call in declarations(of: target) {
      guard let array = array(in: call[label]) else { continue }
      let unwanted = items(in: array).first { name(of: $0).map(isUnwanted) == true }
      guard let unwanted else { continue }
      remove(unwanted, fromArray: array)
      remove(from: label, ofTarget: target, where: isUnwanted)
      return true
    }
    return false
  }

  /// A dependency on a target of this package, spelled as the dependent spells its others.
  func reference(to name: String, from target: String) -> String {
    let entries = declarations(of: target).flatMap { elements(of: $0["dependencies"]) }
    let functions = entries.compactMap { call(in: $0)?.function }.filter { $0 != "product" }
    let hasStrings = entries.contains { string(in: $0) != nil }
    guard let function = functions.first(where: ["target", "byName"].contains), !hasStrings
    else {
      return name.swiftLiteral
    }
    return ".\(function)(name: \(name.swiftLiteral))"
  }

  /// Declares a library after another target, with that target's layout and compiler settings.
  mutating func addTarget(_ name: String, path: String?, after sibling: String) throws {
    for position in try requireDeclarations(of: sibling).indices {
      let call = declarations(of: sibling)[position]
      var arguments = ["name: " + name.swiftLiteral]
      if let path { arguments.append("path: " + path.swiftLiteral) }
      // Swift reads C headers with the C settings, but a search path starts at its own target's folder.
      let settings = ["cSettings", "cxxSettings", "swiftSettings"].compactMap { call[$0] }
      arguments += settings.map(text(of:)).filter { !$0.contains("headerSearchPath") }
      let declaration = ".target(\(laidOut(arguments, like: call)))"
      if let element = element(thatIs: call) {
        insert(declaration, after: element.item)
      } else {
        try add(declaration, to: "targets", of: packageCall())
      }
    }
  }

  mutating func setPath(_ path: String, ofTarget target: String) throws {
    while let call = declarations(of: target).first(where: { $0["path"] == nil }) {
      try addArgument("path", value: path.swiftLiteral, to: call)
    }
  }

  func requireDeclarations(of target: String) throws -> [Call] {
    let calls = declarations(of: target)
    guard calls.isEmpty else { return calls }
    throw Failure.uneditable("the manifest computes the target \(target)", at: Location(file))
  }

  private func laidOut(_ arguments: [String], like call: Call) -> String {
    guard let indent = argumentIndent(of: call) else {
      return arguments.joined(separator: ", ")
    }
    let close = tokens[tokens[call.open].partner].range.lowerBound
    let ending = source.startsLine(close) ? "\n" + source.indent(at: close) : ""
    return arguments.map { "\n" + indent + $0 }.joined(separator: ",") + ending
  }

  /// `.target(name:)` and `.plugin(name:)` also stand for dependencies and products. What leads up to them tells which.
  private func isReference(_ call: Call) -> Bool {
    let enclosing = brackets(around: call.open).prefix { tokens[$0].text != "{" }
    let words = ([call.open] + enclosing).flatMap(words(before:))
    return words.contains { word in
      word.lowercased().contains("dependenc") || word == "products" || word == "plugins"
    }
  }

  /// The words before a token, back to the start of its line or of its item.
  private func words(before index: Int) -> [String] {
    let lineStart = source.lineStart(tokens[index].range.lowerBound)
    let parent = tokens[index].parent
    let leading = (0..<index).reversed().prefix { earlier in
      let token = tokens[earlier]
      let endsItem = token.parent == parent && token.isSymbol(",")
      return earlier != parent && !endsItem && token.range.lowerBound >= lineStart
    }
    return leading.filter { tokens[$0].kind == .word }.map { tokens[$0].text }
  }
}
