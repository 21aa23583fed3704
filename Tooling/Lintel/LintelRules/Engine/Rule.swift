import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// A rule's description and examples. `lintel rules`, the rule reference and the tests all read it.
package struct RuleInfo: Sendable {
  package enum Activation: String, Sendable {
    case always = "always on"
    case optIn = "opt-in"
    case onRequest = "with --drift"
  }

  package let id: String
  package var activation: Activation = .always
  package var severity: Severity = .error
  /// Says when the rule reports a finding.
  package let summary: String
  package let reason: String
  package let remedy: String
  package let failing: [Example]
  package let passing: [Example]
}

package protocol Rule: Sendable {
  var info: RuleInfo { get }
  var roles: RuleRoles { get }
}

/// Checks one import. Only the first import rule that an import breaks reports it.
protocol ImportRule: Rule {
  func check(_ found: ResolvedImport, in context: ImportContext) -> Finding?
}

/// Checks the syntax of one module's Swift sources.
protocol CodeRule: Rule {
  func check(_ code: ModuleCode) -> [CodeViolation]
}

/// Checks the repository as a whole.
protocol ProjectRule: Rule {
  func check(_ project: Project) throws -> [Finding]
}

/// A project rule that reads no file, and is quick enough to run after each keystroke.
protocol GraphRule: ProjectRule {}

/// What a rule about the whole repository can see.
struct Project: Sendable {
  let repository: Repository
  let tree: SourceTree
  let graph: ModuleGraph
  let exports: ExportGraph

  var manifest: Manifest { repository.manifest }
}

extension Rule {
  /// - Parameter fix: Nil stands for the rule's general remedy.
  func finding(
    at location: Location,
    module: Module? = nil,
    target: String? = nil,
    symbol: String? = nil,
    _ message: String,
    fix: String? = nil
  ) -> Finding {
    Finding(
      rule: info.id,
      severity: info.severity,
      location: location,
      module: module?.name,
      target: target,
      symbol: symbol,
      message: message,
      fix: fix ?? info.remedy)
  }

  func finding(
    for found: ResolvedImport,
    target: String? = nil,
    _ message: String,
    fix: String? = nil
  ) -> Finding {
    let target = target ?? found.target?.name ?? found.name
    return finding(
      at: found.location, module: found.scope.module, target: target,
      message, fix: fix)
  }
}

extension SourceScope {
  /// The subject and verb that start a message, such as "Cards imports" or "The tests of Cards import".
  func phrase(verb: String) -> String {
    guard isTestFolder else { return "\(module.name) \(verb)s" }
    return "The tests of \(module.name) \(verb)"
  }
}
