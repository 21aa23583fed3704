import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

extension SymbolIndex {
  /// The files that an operand of `lintel move` selects: `Card`, `Cards.Card`, or the path of a Swift file.
  ///
  /// Every module's sources must have been loaded.
  package func files(selectedBy operand: String) throws -> [OutlinedFile] {
    let sources = manifest.modules.filter { $0.type != .test }
    if operand.hasSuffix(".swift") {
      let all = sources.flatMap { files(of: CompilationUnit($0)) }
      guard let file = all.first(where: { $0.path == Path.normalized(operand) }) else {
        throw Failure(
          "\(operand) is not among the sources of any module", remedy: "Give the path from the root of the repository.")
      }
      return [file]
    }
    var parts = operand.split(separator: ".", omittingEmptySubsequences: false).map(String.init)
    let module = parts.count > 1 ? manifest.module(named: parts[0]) : nil
    if module != nil, !declarations(named: parts[1], in: [module].compactMap { $0 }).isEmpty || parts.count == 2 {
      parts.removeFirst()
    }
    let found = declarations(named: parts[0], in: module.map { [$0] } ?? sources)
    guard !found.isEmpty else { throw try unknown(parts[0], in: module.map { [$0] } ?? sources) }
    guard parts.count == 1 else {
      throw Failure("\(operand) is part of \(parts[0]), and cannot move alone", remedy: "Move \(parts[0]).")
    }
    let choices = found.map(\.module).unique().map { "\($0.name).\(parts[0])" }
    guard choices.count == 1 else {
      throw Failure("more than one module declares \(operand)", remedy: "Write \(choices.listed("or")).")
    }
    return found.map(\.file).unique()
  }

  /// The shortest operand that selects this file and no other.
  func operand(for file: OutlinedFile, preferring names: [String] = []) throws -> String {
    let facts = try facts(of: file)
    let declared = file.topLevelSymbols.filter { $0.symbol.access > .private && $0.kind.isType }
    let spellings = declared.map { facts.spelling(of: $0.symbol.identifier) }.filter { name in
      declarations(named: name, in: [file.module]).allSatisfy { $0.file === file }
    }
    let name = spellings.first(where: names.contains) ?? spellings.first { $0 == Path.stem(of: file.path) }
    guard let name = name ?? spellings.first else { return file.path }
    let isKnown = manifest.modules.allSatisfy { $0.type == .test || outline(of: CompilationUnit($0)) != nil }
    if isKnown, declarations(named: name, in: manifest.modules).allSatisfy({ $0.file === file }) { return name }
    return file.module.name.contains(".") ? file.path : "\(file.module.name).\(name)"
  }

  private func declarations(named text: String, in modules: [Module]) -> [SymbolReference] {
    declarations(named: Name(text)).filter {
      $0.symbol.access > .private && !$0.file.unit.isTestFolder && modules.contains($0.module)
    }
  }

  private func unknown(_ name: String, in modules: [Module]) throws -> Failure {
    let spellings = try modules.flatMap { files(of: CompilationUnit($0)) }.parallelMap { file in
      let facts = try facts(of: file)
      let types = file.topLevelSymbols.map(\.symbol).filter { $0.kind.isType && $0.access > .private }
      return types.map { facts.spelling(of: $0.identifier) }
    }
    return Failure.unknown("type", name, among: Set(spellings.joined()))
  }
}
