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
    if operand.hasSuffix(".swift") { return [try file(at: operand, in: sources)] }
    let components = operand.split(separator: ".", omittingEmptySubsequences: false)
    var parts = components.map(String.init)
    var searched = sources
    if parts.count > 1, let module = manifest.module(named: parts[0]) {
      searched = [module]
      if parts.count == 2 || !declarations(named: parts[1], in: searched).isEmpty {
        parts.removeFirst()
      }
    }
    let found = declarations(named: parts[0], in: searched)
    guard !found.isEmpty else { throw unknown(parts[0], in: searched) }
    guard parts.count == 1 else {
      throw Failure(
        "\(operand) is part of \(parts[0]), and cannot move alone",
        remedy: "Move \(parts[0]).")
    }
    let choices = found.map(\.module).unique().map { "\($0.name).\(parts[0])" }
    guard choices.count == 1 else {
      throw Failure(
        "more than one module declares \(operand)",
        remedy: "Write \(choices.listed("or")).")
    }
    return found.map(\.file).unique()
  }

  /// The shortest operand that selects this file and no other.
  func operand(for file: OutlinedFile, preferring names: [String] = []) -> String {
    let spellings = typeNames(in: file).filter { name in
      declarations(named: name, in: [file.module]).allSatisfy { $0.file === file }
    }
    let preferred =
      spellings.first(where: names.contains)
      ?? spellings.first { $0 == Path.stem(of: file.path) }
    guard let name = preferred ?? spellings.first else { return file.path }
    let isEverythingRead = manifest.modules.allSatisfy {
      $0.type == .test || hasRead(CompilationUnit($0))
    }
    if isEverythingRead {
      let sameNamed = declarations(named: name, in: manifest.modules)
      if sameNamed.allSatisfy({ $0.file === file }) { return name }
    }
    return file.module.name.contains(".") ? file.path : "\(file.module.name).\(name)"
  }

  private func file(at path: String, in modules: [Module]) throws -> OutlinedFile {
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
    declarations(named: Name(text)).filter {
      guard !$0.access.isPrivate, !$0.file.unit.isTestFolder else { return false }
      return modules.contains($0.module)
    }
  }

  private func unknown(_ name: String, in modules: [Module]) -> Failure {
    let all = modules.flatMap { files(of: CompilationUnit($0)) }
    return Failure.unknown("type", name, among: Set(all.flatMap(typeNames)))
  }
}
