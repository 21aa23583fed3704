import LintelBuilds
import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelSyntax

/// Refuses to move code to a target whose settings would give it another meaning.
struct DialectCheck {
  private let finder: TargetFinder

  init(in repository: Repository) throws { finder = try TargetFinder(repository) }

  /// - Parameter model: The destination, or the module whose settings a new one gets.
  func requireSameMeaning(of files: [OutlinedFile], in name: String, like model: Module) throws {
    let arriving = files.filter { $0.module !== model.host }
    guard !arriving.isEmpty, let new = try dialect(of: model) else { return }
    for file in arriving {
      guard let old = try dialect(of: file.module), let difference = difference(for: file, from: old, to: new) else {
        continue
      }
      throw Failure(
        "\(file.module.name) and \(name) have \(difference), so the code may not compile there",
        remedy: "Give both the same settings first, or move it alone to a new module with --kind.")
    }
  }

  private func difference(for file: OutlinedFile, from old: SwiftDialect, to new: SwiftDialect) -> String? {
    if old.isOnMainActor != new.isOnMainActor { return "different default actor isolation" }
    guard old.languageMode != new.languageMode, !file.isPlainData else { return nil }
    return "different language modes, Swift \(old.languageMode) and Swift \(new.languageMode)"
  }

  private func dialect(of module: Module) throws -> SwiftDialect? {
    try finder.target(of: module.host).flatMap(BuildEditor(in: finder.index).dialect)
  }
}

extension OutlinedFile {
  /// Whether it has nothing that the language modes read differently: no call, closure, attribute or shared state.
  fileprivate var isPlainData: Bool {
    let risky: [SyntaxKind] = [.call, .closure, .attribute]
    guard !syntax.nodes.view.contains(where: { risky.contains($0.kind) }) else { return false }
    return !syntax.declarations.contains { declaration in
      let isShared =
        declaration.kind == .property && (declaration.isAtFileScope || declaration.traits.contains(.isStatic))
      return isShared || declaration.kind == .class || declaration.kind == .actor
    }
  }
}
