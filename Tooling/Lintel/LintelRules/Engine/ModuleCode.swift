import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// A finding of a code rule, before its offset is turned into a line.
struct Hit {
  let file: Int
  let offset: Int
  var symbol: String?
  let message: String
  var fix: String?
}

/// A declaration and the file that it is in.
struct Site {
  let file: Int
  let facts: FileFacts
  let declaration: Declaration

  var name: String { facts.spelling(of: declaration.identifier) }

  func hit(_ message: String, symbol: String? = nil) -> Hit {
    Hit(file: file, offset: declaration.identifier.offset, symbol: symbol ?? name, message: message)
  }
}

/// The facts of one module's Swift sources, with the questions that several rules ask of them.
struct ModuleCode {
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

  /// The declarations that pass a test, in order of file and line.
  @inline(__always)
  func declarations(where isWanted: (Declaration, FileFacts) -> Bool) -> [Site] {
    var sites: [Site] = []
    for (index, file) in facts.enumerated() {
      for declaration in file.declarations where isWanted(declaration, file) {
        sites.append(Site(file: index, facts: file, declaration: declaration))
      }
    }
    return sites
  }

  /// The stored instance properties of view models, each with a type that it holds whose name has one of the endings.
  func viewModelProperties(holding endings: [StaticString]) -> [(property: Site, owner: String, held: TypeUse)] {
    let properties = declarations { declaration, file in
      declaration.traits.contains(.isStored) && !declaration.traits.contains(.isStatic)
        && file.container(of: declaration).map { file.name($0.identifier, endsWith: "ViewModel") } == true
    }
    return properties.compactMap { site in
      let file = site.facts
      let held = file.types(of: site.declaration).first { use in
        endings.contains { file.name(use.identifier, endsWith: $0) }
      }
      guard let held, let owner = file.container(of: site.declaration) else { return nil }
      return (site, file.spelling(of: owner.identifier), held)
    }
  }

  /// The uses of names from outside the module: written plainly and not shadowed, or after one of these modules' names.
  func uses(of names: NameSet, from modules: NameSet) -> [(file: Int, reference: Reference)] {
    let candidates = facts.references(to: names)
    guard !candidates.isEmpty else { return [] }
    var lookup = NameLookup(names, in: facts)
    return candidates.filter { file, reference in
      if reference.isMember { return modules.contains(reference.qualifier) }
      return !lookup.isDeclaredByModule(reference.name) && !lookup.isShadowed(reference, inFile: file)
    }
  }

  func hit(on use: (file: Int, reference: Reference), _ message: (String) -> String) -> Hit {
    let name = facts[use.file].spelling(of: use.reference.identifier)
    return Hit(file: use.file, offset: use.reference.identifier.offset, symbol: name, message: message(name))
  }

  func findings(of rules: [any CodeRule]) -> [Finding] {
    let hits = rules.flatMap { rule in
      rule.check(self).filter { rule.info.activation != .optIn || files[$0.file].scope.hasRule(rule.info.id) }.map {
        (rule: rule, hit: $0)
      }
    }
    return Dictionary(grouping: hits, by: \.hit.file).flatMap { file, hits in
      zip(hits, facts[file].source.positions(of: hits.map(\.hit.offset))).map { found, position in
        found.rule.finding(
          at: Location(files[file].path, line: position.line, column: position.column), module: module,
          symbol: found.hit.symbol, found.hit.message, fix: found.hit.fix)
      }
    }
  }
}

extension CodeRule {
  /// Whether modules of this kind need their facts read for this rule.
  func applies(to kind: Kind) -> Bool {
    guard info.activation == .optIn else { return kind.layers.count > 1 }
    return kind.hasRule(info.id)
  }
}
