import LintelSupport

/// `generate.strings`, which asks for typed accessors for each module's string catalog.
package struct StringsSettings: Sendable {
  /// Never empty. The first is the source language.
  package let languages: [LanguageTag]

  init(_ node: Node) throws {
    let fields = try Record.strings.read(node)
    var languages: [LanguageTag] = []
    for item in try fields.items("languages") {
      let language = try LanguageTag(item)
      guard !languages.contains(language) else {
        throw Failure(
          "'\(language)' is listed twice",
          remedy: "Remove one.",
          at: item.location)
      }
      languages.append(language)
    }
    guard !languages.isEmpty else {
      throw Failure(
        "'languages' is empty",
        remedy: "List the source language, such as [en].",
        at: fields.location)
    }
    self.languages = languages
  }
}

/// A module's `strings`, which says how its accessors are declared.
package struct StringsDeclaration: Sendable {
  package let typeName: String?
  package let isPublic: Bool

  init(_ node: Node) throws {
    let fields = try Record.moduleStrings.read(node)
    typeName = try fields.text("type")
    isPublic = try fields.flag("public")
    guard let typeName else { return }
    let isIdentifier = Module.importName(for: typeName) == typeName
    guard isIdentifier, typeName.first?.isUppercase == true else {
      throw Failure(
        "'\(typeName)' cannot be the name of a type",
        remedy: "Give one such as CommonStrings.",
        at: fields.location)
    }
  }
}
