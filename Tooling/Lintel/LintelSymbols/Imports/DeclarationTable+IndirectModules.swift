import LintelSyntax

extension DeclarationTable {
  /// The ids of the modules that the file reaches in one step, through a declaration of its own unit that it names.
  ///
  /// This is the first step of the file's `Reach`, and much quicker to compute. It shows the need for most imports whose
  /// module the file never names a declaration of.
  func modulesReachedThroughOwnUnit(of file: OutlinedFile) -> [Int] {
    var modules: [Int] = []
    func addModules(inSignatureOf symbol: SymbolReference) {
      for mention in symbol.signature where mention.roles.isTypeName {
        for named in declarations(named: mention.name, in: symbol.file) {
          modules.append(named.file.unit.moduleID)
        }
      }
    }
    for declaration in ownUnitDeclarations(namedBy: file) {
      addModules(inSignatureOf: declaration)
      for member in declaration.members where file.outline.refers(to: member.name) {
        let isCalledByName = member.kind != .initializer && member.kind != .subscript
        if isCalledByName, member.symbol.access != .private {
          addModules(inSignatureOf: member)
        }
      }
    }
    return modules
  }
}
