import LintelManifest
import LintelSources
import LintelSupport
import LintelSymbols
import LintelUnused

/// Reports one of the problems that `UnusedCode` finds. All such rules share one search.
protocol UnusedCodeRule: Rule {
  var problem: UnusedItem.Problem { get }
  func finding(for item: UnusedItem) -> Finding
}

extension Manifest {
  /// The rules about unused code that are neither off nor shadowed by a custom rule.
  fileprivate var unusedCodeRules: [any UnusedCodeRule] {
    let all: [any UnusedCodeRule] = [UnusedDeclaration(), TestOnlyDeclaration(), NeedlessPublic()]
    return all.filter { rule in
      severities[rule.info.id] != .off && !customRules.contains { $0.id == rule.info.id }
    }
  }
}

extension Project {
  /// The findings of the rules about unused code, in the scopes that have them on. Without any, nothing is read.
  func unusedCodeFindings() throws -> [Finding] {
    let rules = manifest.unusedCodeRules.filter { manifest.hasRule($0.info.id) }
    guard !rules.isEmpty else { return [] }
    let unused = try UnusedCode(in: ProgramGraph(readingAllOf: repository))
    return rules.flatMap { rule in
      unused.items.filter { $0.problem == rule.problem && $0.scope.hasRule(rule.info.id) }.map(rule.finding)
    }
  }
}

/// What `lintel unused` reports: the findings of the rules about unused code in every module, after waivers.
package struct UnusedCheck: Sendable {
  package let code: UnusedCode
  package let result: CheckResult
  /// The item of each finding of the result.
  package let items: [UnusedItem]

  /// - Parameter paths: The files and folders whose findings are wanted.
  package init(_ repository: Repository, in paths: [String], today: Day) throws {
    let code = try UnusedCode(in: ProgramGraph(readingAllOf: repository))
    let rules = repository.manifest.unusedCodeRules
    let findings = rules.flatMap { rule in
      code.items.filter { $0.problem == rule.problem }.map(rule.finding)
    }
    let inspection = Inspection(of: code.program, findings: findings)
    let all = CheckResult(inspection, baseline: try Baseline(in: repository.root), today: today)
    let result = all.narrowed(to: paths).narrowed(toRules: rules.map(\.info.id))
    self.code = code
    self.result = result
    items = rules.flatMap { rule in
      let id = rule.info.id
      let places = Set(result.findings.filter { $0.rule == id }.map(\.location))
      return code.items.filter { $0.problem == rule.problem && places.contains($0.location) }
    }
  }
}

extension Inspection {
  /// The imports of the repository's modules that these files do not need.
  package func unusedImports(inFiles files: [SourceFile]) throws -> [(path: String, module: String)] {
    var index = try symbolIndex()
    let paths = Set(files.map(\.path))
    let verdicts = try index.checkImports(of: files.map { CompilationUnit($0.scope) }.unique()) { _ in true }
    let unused = verdicts.filter { $0.need == nil && paths.contains($0.location.file) }
    return unused.map { ($0.location.file, $0.target.importName) }
  }
}
