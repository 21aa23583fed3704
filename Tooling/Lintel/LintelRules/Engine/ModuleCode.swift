import LintelDeclarations
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The syntax trees of one module's Swift sources, with what several rules share. Each part is made when first needed.
final class ModuleCode {
  let module: Module
  let files: [ParsedFile]
  let settings: RuleSettings
  private var navigators: [Int: SyntaxNavigator] = [:]

  /// The graph of this module's declarations. Its files are those of `files`.
  private(set) lazy var graph: DeclarationGraph = DeclarationGraph(
    units: [GraphUnit(name: Name(module.importName))],
    files: files.map { GraphFile(tree: $0.tree, unit: 0) },
    isPartial: true)

  /// The types and extensions.
  private(set) lazy var bodies: [DeclarationSite] = declarations { $0.kind.hasMembers && $0.name != .absent }

  private(set) lazy var viewModelBodies: [DeclarationSite] = bodies(endingIn: "ViewModel")
  private(set) lazy var viewModelProperties: [StoredPropertySite] = viewModelBodies.flatMap(\.storedProperties)

  /// One for each file.
  private(set) lazy var nameFilters: [NameFilter] = files.map { NameFilter(of: $0.tree) }

  init(_ module: Module, files: [ParsedFile], settings: RuleSettings) {
    self.module = module
    self.files = files
    self.settings = settings
  }

  func navigator(ofFile file: Int) -> SyntaxNavigator {
    let navigator = navigators[file] ?? SyntaxNavigator(files[file].tree)
    navigators[file] = navigator
    return navigator
  }

  /// The declarations that satisfy a predicate, in order of file and line.
  @inline(__always)
  func declarations(where isWanted: (DeclarationSyntax) -> Bool) -> [DeclarationSite] {
    var sites: [DeclarationSite] = []
    for file in files.indices {
      let tree = files[file].tree
      let declarations = tree.declarations.view
      for index in declarations.indices where isWanted(declarations[index]) {
        sites.append(DeclarationSite(file: file, tree: tree, index: index))
      }
    }
    return sites
  }

  func findings(of rules: [any CodeRule]) -> [Finding] {
    let matches = rules.flatMap { rule in
      violations(of: rule).map { (rule: rule, violation: $0) }
    }
    let matchesByFile = Dictionary(grouping: matches, by: \.violation.file)
    return matchesByFile.flatMap { file, matches in
      let offsets = matches.map(\.violation.offset)
      let positions = files[file].tree.source.positions(of: offsets)
      return zip(matches, positions).map { match, position in
        let location = Location(
          files[file].path, line: position.line, column: position.column)
        return match.rule.finding(
          at: location, module: module, symbol: match.violation.symbol,
          match.violation.message, fix: match.violation.fix)
      }
    }
  }

  /// An opt-in rule may be on for only some layers, so its violations in other files are dropped.
  private func violations(of rule: any CodeRule) -> [CodeViolation] {
    rule.check(self).filter { violation in
      rule.info.activation != .optIn
        || files[violation.file].scope.hasRule(rule.info.id)
    }
  }
}

extension CodeRule {
  /// Whether the rule runs on modules of this kind, whose files must then be parsed.
  func applies(to kind: Kind) -> Bool {
    // The only code rule that is always on is `layer-violation`, which needs two layers.
    guard info.activation == .optIn else { return kind.layers.count > 1 }
    return kind.hasRule(info.id)
  }
}
