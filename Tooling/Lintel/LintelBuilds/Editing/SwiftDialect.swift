import LintelManifest

/// The settings of a target that change what its Swift code means.
package struct SwiftDialect: Equatable, Sendable {
  package let languageMode: String
  /// Whether declarations are isolated to the main actor unless they say otherwise.
  package let isOnMainActor: Bool
}

extension BuildEditor {
  /// Nil if the target is not declared on this system, or has no configuration.
  package func dialect(of target: EditableTarget) throws -> SwiftDialect? {
    guard target.system == .swiftpm else {
      let options = try swiftOptions(of: target).first
      return options.map { SwiftDialect(languageMode: $0.languageMode, isOnMainActor: $0.isOnMainActor) }
    }
    let package = try original.dump(of: target.source.path)
    guard let dumped = package.targets.first(where: { $0.name == target.name }) else { return nil }
    func value(of name: String) -> String? {
      dumped.settings?.first { $0.kind.name == name }?.kind.values.first
    }
    return SwiftDialect(
      languageMode: value(of: "swiftLanguageMode") ?? package.languageMode,
      isOnMainActor: value(of: "defaultIsolation") == "MainActor")
  }
}
