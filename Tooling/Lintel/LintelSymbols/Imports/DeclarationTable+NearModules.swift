import LintelSyntax

extension DeclarationTable {
  /// The ids of the modules that the file reaches in one step, through a declaration of its own unit that it names.
  ///
  /// This is the first part of its `Reach`, and much quicker to find. It settles most imports that no name does.
  func modulesBehindNeighbours(of file: OutlinedFile) -> [Int] {
    var modules: [Int] = []
    func addModules(inSignatureOf symbol: SymbolReference) {
      for mention in symbol.signature where mention.roles.isTypeName {
        for named in declarations(named: mention.name, in: symbol.file) { modules.append(named.file.unit.moduleID) }
      }
    }
    for neighbour in neighbours(namedBy: file) {
      addModules(inSignatureOf: neighbour)
      for member in neighbour.members where file.outline.refers(to: member.name) {
        if member.kind != .initializer, member.kind != .subscript, member.symbol.access != .private {
          addModules(inSignatureOf: member)
        }
      }
    }
    return modules
  }
}
