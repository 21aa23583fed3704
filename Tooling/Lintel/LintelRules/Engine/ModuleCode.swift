import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// The facts of one module's Swift sources, with the queries that several rules share.
struct ModuleCode {
  /// A reference, with the index of its file in `files`.
  typealias Use = (file: Int, reference: Reference)

  let module: Module
  let files: [ParsedFile]
  let facts: [FileFacts]
  let settings: RuleSettings

  init(_ module: Module, files: [ParsedFile], settings: RuleSettings) {
    self.module = module
    self.files = files
    self.facts = files.map(\.facts)
    self.settings = settings
  }

  /// The declarations that satisfy a predicate, in order of file and line.
  @inline(__always)
  func declarations(
    where isWanted: (Declaration, FileFacts) -> Bool
  ) -> [DeclarationSite] {
    var sites: [DeclarationSite] = []
    for (index, file) in facts.enumerated() {
      for declaration in file.declarations where isWanted(declaration, file) {
        sites.append(DeclarationSite(file: index, facts: file, declaration: declaration))
      }
    }
    return sites
  }

  /// The stored instance properties of view models that hold a type whose name ends in one of the suffixes.
  func viewModelProperties(
    holding suffixes: [StaticString]
  ) -> [(property: DeclarationSite, owner: String, held: TypeUse)] {
    let properties = declarations { declaration, file in
      let traits = declaration.traits
      guard traits.contains(.isStored), !traits.contains(.isStatic) else { return false }
      return file.isMember(declaration, ofTypeEndingIn: "ViewModel")
    }
    return properties.compactMap { site in
      let file = site.facts
      guard let held = file.type(of: site.declaration, endingIn: suffixes),
        let owner = file.container(of: site.declaration)
      else { return nil }
      return (site, file.spelling(of: owner.identifier), held)
    }
  }

  /// The uses of names that other modules declare.
  ///
  /// A use counts if one of `modules` qualifies it, or if it is unqualified and this module does not shadow the name.
  func uses(of names: NameSet, from modules: NameSet) -> [Use] {
    let candidates = facts.references(to: names)
    guard !candidates.isEmpty else { return [] }
    var lookup = NameLookup(names, in: facts)
    return candidates.filter { file, reference in
      if reference.isMember { return modules.contains(reference.qualifier) }
      if lookup.isDeclaredByModule(reference.name) { return false }
      return !lookup.isShadowed(reference, inFile: file)
    }
  }

  /// - Parameter message: Makes the message from the name that is used.
  func violation(at use: Use, _ message: (String) -> String) -> CodeViolation {
    let identifier = use.reference.identifier
    let name = facts[use.file].spelling(of: identifier)
    return CodeViolation(
      file: use.file, offset: identifier.offset, symbol: name, message: message(name))
  }

  func findings(of rules: [any CodeRule]) -> [Finding] {
    let matches = rules.flatMap { rule in
      violations(of: rule).map { (rule: rule, violation: $0) }
    }
    let matchesByFile = Dictionary(grouping: matches, by: \.violation.file)
    return matchesByFile.flatMap { file, matches in
      let offsets = matches.map(\.violation.offset)
      let positions = facts[file].source.positions(of: offsets)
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
