import LintelManifest
import LintelSupport
import LintelSyntax

/// Turns what someone typed into the name of a new module, or says why it cannot be one.
enum ModuleName {
  private static let longest: Int = 48

  /// What was typed, with a capital first.
  static func typeName(_ typed: String) throws -> String {
    let isIdentifier = typed.first?.isLetter == true && typed.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    guard isIdentifier, typed.count <= longest else {
      let joined = typed.words.map(\.capitalizedFirst).joined()
      let example =
        joined.first?.isLetter == true && joined.allSatisfy(\.isASCII) && joined.count <= longest ? joined : "Savings"
      throw Failure(
        "'\(typed)' cannot be part of a Swift type's name",
        remedy: "Use up to \(longest) ASCII letters and digits, starting with a letter, such as \(example).")
    }
    return typed.capitalizedFirst
  }

  static func make(from typed: String, kind: Kind, in manifest: Manifest) throws -> String {
    let short = kind.scaffold.shortName(of: try typeName(typed))
    if let keyword = [typed, short].first(where: isSwiftKeyword) {
      throw Failure("'\(keyword)' is a Swift keyword", remedy: "Choose another name.")
    }
    let name = kind.scaffold.moduleName(for: short)
    try requireFree(name, in: manifest) {
      $0.kind === kind && kind.scaffold.shortName(of: $0.importName).lowercased() == short.lowercased()
    }
    return name
  }

  /// - Parameter isRival: Whether a module stands in its way, though it has another name.
  static func requireFree(_ name: String, in manifest: Manifest, isRival: (Module) -> Bool = { _ in false }) throws {
    guard !PlatformModules.containsInAnyCase(name) else {
      throw Failure("\(name) is the name of one of Apple's or the toolchain's modules", remedy: "Choose another name.")
    }
    // Letter case does not count, since a Mac's disk would take the two folders for one.
    let wanted = [name.lowercased(), name.lowercased() + "tests"]
    let rival = manifest.modules.first { module in
      wanted.contains(module.importName.lowercased())
        || (module.tests != nil && module.testTargetName.lowercased() == wanted[0])
        || isRival(module)
    }
    if let rival {
      throw Failure("the name \(name) is taken by \(rival.name)", remedy: "Choose another name.", at: rival.location)
    }
  }
}
