import LintelManifest
import LintelSupport
import LintelSymbols
import LintelSyntax

/// What the operands of `lintel move` name.
package struct MoveSelection {
  /// The files that are named by their paths, and so move whole.
  var files: [OutlinedFile] = []
  var symbols: [SymbolReference] = []

  /// The sources of every module must have been loaded.
  package init(operands: [String], in index: SymbolIndex) throws {
    for operand in operands {
      if operand.hasSuffix(".swift") {
        files.append(try index.sourceFile(at: operand))
      } else {
        symbols += try index.declarations(selectedBy: operand)
      }
    }
  }

  init() {}

  package var isEmpty: Bool { files.isEmpty && symbols.isEmpty }

  /// Leaves out what is in this module already.
  package mutating func removeAll(in module: Module) {
    func isInModule(_ file: OutlinedFile) -> Bool { (module.isFolder ? file.scope.module : file.module) === module }
    files.removeAll(where: isInModule)
    symbols.removeAll { isInModule($0.file) }
  }
}

extension FileAnalyzer {
  /// What is named, what that needs in its own file, and the extensions of its types that it needs.
  func neededGroups(for selection: MoveSelection) -> [DeclarationGroup] {
    let whole = selection.files.flatMap(groups)
    var found = selection.symbols.map(group)
    while true {
      let moving = Set(found + whole)
      let larger = closure(of: found) { user, symbol in
        symbol.file === user.file || (symbol.file.unit == user.file.unit && extends(moving, with: symbol.outermost))
      }
      if larger.count == found.count { return (whole + found).unique() }
      found = larger
    }
  }

  /// The groups, and whatever else in their files is better off with them.
  ///
  /// A file stays in one piece if that costs nothing. Otherwise only previews and extensions of the moving types go along.
  func withCompanions(_ groups: [DeclarationGroup]) -> [DeclarationGroup] {
    var found = groups
    for file in groups.files {
      let moving = Set(found)
      let rest = self.groups(in: file).filter { !moving.contains($0) }
      guard !rest.isEmpty else { continue }
      let modules = Set(found.filter { $0.file === file }.flatMap(\.needs).map(\.module))
      func needsOnly(_ available: Set<DeclarationGroup>, _ group: DeclarationGroup) -> Bool {
        group.needs.allSatisfy { symbol in
          guard symbol.file.unit == file.unit else { return modules.contains(symbol.module) }
          guard available.contains(where: { $0.file === symbol.file }) else { return false }
          return available.contains(self.group(of: symbol))
        }
      }
      let companions = rest.filter { isCompanion($0, of: moving) }
      let all = moving.union(rest)
      let movesWhole = rest.allSatisfy { (companions.contains($0) || isPlainInterface($0)) && needsOnly(all, $0) }
      let related = companions.filter { companion in
        needsOnly(moving.union([companion]), companion)
          && companion.needs.contains { symbol in
            symbol.file.unit == file.unit && moving.contains(group(of: symbol))
          }
      }
      found += movesWhole ? rest : related
    }
    return found
  }

  /// The fewest operands that select the groups, and what they name.
  ///
  /// - Parameter names: The names to write where there is a choice. They come first.
  func operands(for groups: [DeclarationGroup], preferring names: [String] = []) -> (
    words: [String], selection: MoveSelection
  ) {
    var words: [String] = []
    var selection = MoveSelection()
    var covered: Set<DeclarationGroup> = []
    var preferred: [String] = []
    let ranked = groups.map { (group: $0, symbol: symbolToName(in: $0, preferring: names)) }
    func rank(_ symbol: SymbolReference?) -> Int {
      guard let symbol else { return 4 }
      if symbol.parent != nil { return 3 }
      if names.contains(symbol.spelling) { return 0 }
      return symbol.spelling == Path.stem(of: symbol.file.path) ? 1 : 2
    }
    for (group, symbol) in ranked.sorted(on: { rank($0.symbol) }) where !covered.contains(group) {
      let isWholeFile = self.groups(in: group.file).allSatisfy(groups.contains)
      if let symbol, let word = index.operand(for: symbol), symbol.parent == nil || !isWholeFile {
        selection.symbols.append(symbol)
        if rank(symbol) == 0 { preferred.append(word) } else { words.append(word) }
      } else {
        selection.files.append(group.file)
        words.append(group.file.path)
      }
      covered = Set(neededGroups(for: selection))
    }
    return (preferred.sorted() + words.sorted(), selection)
  }

  private func symbolToName(in group: DeclarationGroup, preferring names: [String]) -> SymbolReference? {
    let named = group.namedSymbols.filter { !$0.isOperator }
    let members = group.symbols.filter { $0.kind == .extension }.flatMap(\.members).filter { member in
      !member.access.isPrivate && !member.isOperator && (member.kind == .function || member.kind == .property)
    }
    return named.first { names.contains($0.spelling) } ?? named.first(where: \.kind.isType) ?? named.first
      ?? members.first
  }

  private func extends(_ groups: Set<DeclarationGroup>, with body: SymbolReference) -> Bool {
    guard let type = index.type(extendedBy: body) else { return false }
    return groups.contains { $0.file === type.file } && groups.contains(group(of: type))
  }

  private func isCompanion(_ group: DeclarationGroup, of moving: Set<DeclarationGroup>) -> Bool {
    let visible = group.symbols.filter { !$0.access.isPrivate && !$0.spelling.hasSuffix("_Previews") }
    return visible.allSatisfy { extends(moving, with: $0) }
  }

  /// Whether other modules can use all of it already, and none of it is part of a screen.
  private func isPlainInterface(_ group: DeclarationGroup) -> Bool {
    group.namedSymbols.allSatisfy { symbol in
      symbol.access >= .package && !EdgeAnalysis.isScreen(symbol.spelling) && !symbol.spelling.contains("View")
    }
  }
}
