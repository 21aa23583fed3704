import LintelManifest
import LintelSupport
import LintelSyntax

/// Turns the name that the user typed into the name of a new module, or throws if it cannot be one.
enum ModuleName {
  private static let maximumLength: Int = 48
  private static let chooseAnother: String = "Choose another name."

  /// Validates the name as part of a Swift type's name, and capitalizes its first letter.
  static func typeName(_ typed: String) throws -> String {
    let isAlphanumeric = typed.allSatisfy { $0.isLetter || $0.isNumber }
    if isAlphanumeric, isShortASCIIName(typed) { return typed.capitalizedFirst }
    let camelCased = typed.words.map(\.capitalizedFirst).joined()
    let example = isShortASCIIName(camelCased) ? camelCased : "Savings"
    throw Failure(
      "'\(typed)' cannot be part of a Swift type's name",
      remedy: "Use up to \(maximumLength) ASCII letters and digits, starting with a letter, such as \(example).")
  }

  static func make(from typed: String, kind: Kind, replacing replaced: [Module] = [], in manifest: Manifest) throws
    -> String
  {
    let scaffold = kind.scaffold
    let short = scaffold.shortName(of: try typeName(typed))
    if let keyword = [typed, short].first(where: isSwiftKeyword) {
      throw Failure("'\(keyword)' is a Swift keyword", remedy: chooseAnother)
    }
    let name = scaffold.moduleName(for: short)
    try requireUnused(name, replacing: replaced, in: manifest) { module in
      guard module.kind === kind else { return false }
      return scaffold.shortName(of: module.importName).lowercased() == short.lowercased()
    }
    return name
  }

  /// - Parameter replaced: The modules that go away, and so leave their names free.
  /// - Parameter conflictsWith: Whether a module conflicts with the new one even though its name differs.
  static func requireUnused(
    _ name: String,
    replacing replaced: [Module] = [],
    in manifest: Manifest,
    conflictsWith: (Module) -> Bool = { _ in false }
  ) throws {
    guard !PlatformModules.containsInAnyCase(name) else {
      throw Failure(
        "\(name) is the name of one of Apple's or the toolchain's modules",
        remedy: chooseAnother)
    }
    // Names are compared without case, because the file system of a Mac ignores it.
    let lowercased = name.lowercased()
    let newNames = [lowercased, lowercased + "tests"]
    let conflict = manifest.modules.filter { !replaced.contains($0) }.first { module in
      newNames.contains(module.importName.lowercased())
        || (module.tests != nil && module.testTargetName.lowercased() == lowercased)
        || conflictsWith(module)
    }
    if let conflict {
      throw Failure(
        "the name \(name) is taken by \(conflict.name)",
        remedy: chooseAnother,
        at: conflict.location)
    }
  }

  private static func isShortASCIIName(_ name: String) -> Bool {
    let startsWithLetter = name.first?.isLetter == true
    return startsWithLetter && name.allSatisfy(\.isASCII) && name.count <= maximumLength
  }
}
