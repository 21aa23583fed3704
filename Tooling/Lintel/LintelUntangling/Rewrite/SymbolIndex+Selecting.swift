import LintelDeclarations
import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension SymbolIndex {
  /// What an operand of `lintel move` selects: `Card`, `Cards.Card`, or `String.masked` for the extension that has it.
  ///
  /// Every module's sources must have been loaded.
  func declarations(selectedBy operand: String) throws -> [SymbolReference] {
    let sources = manifest.modules.filter { $0.type != .test }
    let components = operand.split(separator: ".", omittingEmptySubsequences: false)
    var parts = components.map(String.init)
    var searched = sources
    if parts.count > 1, let module = manifest.module(named: parts[0]) {
      searched = [module]
      if parts.count > 2 || members(parts, in: sources).isEmpty { parts.removeFirst() } else { searched = sources }
    }
    var found = members(parts, in: searched)
    if found.isEmpty {
      found = declarations(named: parts[0], in: searched)
      guard !found.isEmpty else { throw unknown(parts[0], in: searched) }
      guard parts.count == 1 else {
        throw Failure(
          "\(operand) is part of \(parts[0]), and cannot move alone",
          remedy: "Move \(parts[0]).")
      }
    }
    let choices = found.map(\.module).unique().map { ([$0.name] + parts).joined(separator: ".") }
    guard choices.count == 1 else {
      throw Failure(
        "more than one module declares \(operand)",
        remedy: "Write \(choices.listed("or")).")
    }
    return found
  }

  /// The shortest operand that selects a declaration at file scope, or the extension that has a member. Nil if none does.
  func operand(for symbol: SymbolReference) -> String? {
    let parts = [symbol.parent?.spelling, symbol.spelling].compactMap { $0 }
    func selectsOnlyIt(in modules: [Module]) -> Bool {
      let found = parts.count == 1 ? declarations(named: parts[0], in: modules) : members(parts, in: modules)
      return found.allSatisfy { $0.file === symbol.file }
    }
    guard selectsOnlyIt(in: [symbol.module]) else { return nil }
    let isEverythingRead = manifest.modules.allSatisfy { $0.type == .test || hasRead(CompilationUnit($0)) }
    if isEverythingRead, selectsOnlyIt(in: manifest.modules) { return parts.joined(separator: ".") }
    return symbol.module.name.contains(".") ? nil : ([symbol.module.name] + parts).joined(separator: ".")
  }

  /// The functions and properties that extensions declare, for the parts of a name such as `String.masked`.
  private func members(_ parts: [String], in modules: [Module]) -> [SymbolReference] {
    guard parts.count == 2 else { return [] }
    let ids = program.graph.declarations.declarations(named: Name(parts[1]))
    return ids.map(program.reference).filter { member in
      guard let body = member.parent, body.kind == .extension, body.name == Name(parts[0]) else { return false }
      return !member.kind.isType && isSelectable(member, in: modules)
    }
  }

  private func isSelectable(_ symbol: SymbolReference, in modules: [Module]) -> Bool {
    guard !symbol.access.isPrivate, !symbol.file.unit.isTestFolder else { return false }
    return modules.contains(symbol.module) || modules.contains(symbol.file.scope.module)
  }

  func sourceFile(at path: String) throws -> OutlinedFile {
    let modules = manifest.targets.filter { $0.type != .test }
    let all = modules.flatMap { files(of: CompilationUnit($0)) }
    let normalized = Path.normalized(path)
    guard let file = all.first(where: { $0.path == normalized }) else {
      throw Failure(
        "\(path) is not among the sources of any module",
        remedy: "Give the path from the root of the repository.")
    }
    return file
  }

  /// The names of the types that the file declares at file scope for other files.
  private func typeNames(in file: OutlinedFile) -> [String] {
    file.topLevelSymbols.filter { $0.kind.isType && !$0.access.isPrivate }.map(\.spelling)
  }

  private func declarations(named text: String, in modules: [Module]) -> [SymbolReference] {
    declarations(named: Name(text)).filter { isSelectable($0, in: modules) }
  }

  private func unknown(_ name: String, in modules: [Module]) -> Failure {
    let all = modules.flatMap { files(of: CompilationUnit($0)) }
    return Failure.unknown("type", name, among: Set(all.flatMap(typeNames)))
  }
}
