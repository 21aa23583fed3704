import LintelSupport

/// A folder of Swift files that is taken for one of Tuist's targets, such as `Projects/Feature/Cards/Interface`.
struct TuistFolder {
  static let sourceRoles: Set<String> = [
    "", "sources", "source", "src", "implementation", "impl", "live",
  ]
  static let otherRoles: Set<String> = Set(
    (StarterPolicy.Role.all + ["API"]).map(\.asciiLowercased))

  /// The folder that is named after the module, here `Projects/Feature/Cards`.
  let base: String
  /// The folder inside it, here `Interface`, or nothing.
  var role: String = ""
  /// The name that Project.swift gives to the project, if `base` is the project's own folder.
  var projectName: String?
  /// The name of the target, where Project.swift writes out both that and this folder.
  var targetName: String?

  var name: String { Path.name(of: base) }
  var path: String { Path.join(base, role) }
  var isSources: Bool { Self.sourceRoles.contains(role.asciiLowercased) }
  var isTests: Bool {
    let isInTestsFolder = Path.name(of: Path.parent(of: base)) == "Tests"
    return role.hasSuffix("Tests") || name.hasSuffix("Tests") || isInTestsFolder
  }
  /// What its module's name usually ends in.
  var ending: String {
    guard isSources else { return role.capitalizedFirst }
    return isTests && !name.hasSuffix("Tests") ? "Tests" : ""
  }
  /// The pattern that matches it and its counterparts in other modules, here `Projects/Feature/{name}/Interface`.
  var family: String {
    let parent = Glob.escape(Path.parent(of: base))
    return Path.join(Path.join(parent, "{name}"), role)
  }

  static func isRole(_ name: String) -> Bool {
    let word = name.asciiLowercased
    return sourceRoles.contains(word) || otherRoles.contains(word)
      || ["tests", "unittests", "uitests", "snapshottests"].contains(word)
  }
}
