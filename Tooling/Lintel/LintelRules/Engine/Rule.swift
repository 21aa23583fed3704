import LintelGraph
import LintelManifest
import LintelSources
import LintelSupport

/// What a rule is, for people. `lintel rules`, the rule reference and the tests all read it.
package struct RuleInfo: Sendable {
  package enum Activation: String, Sendable {
    case always = "always on"
    case optIn = "opt-in"
    case onRequest = "with --drift"
  }

  package let id: String
  package var activation: Activation = .always
  package var severity: Severity = .error
  /// When it fires.
  package let summary: String
  package let reason: String
  package let remedy: String
  package let failing: [Example]
  package let passing: [Example]
}

package protocol Rule: Sendable {
  var info: RuleInfo { get }
}

/// Judges one import. An import gets the finding of the first such rule that has one.
protocol ImportRule: Rule {
  func check(_ found: ResolvedImport, in context: ImportContext) -> Finding?
}

/// Judges the facts of one module's Swift sources.
protocol CodeRule: Rule {
  func check(_ code: ModuleCode) -> [Hit]
}

/// Judges the repository as a whole.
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
  func finding(
    at location: Location, module: Module? = nil, target: String? = nil, symbol: String? = nil, _ message: String,
    fix: String? = nil
  ) -> Finding {
    Finding(
      rule: info.id, severity: info.severity, location: location, module: module?.name, target: target, symbol: symbol,
      message: message, fix: fix ?? info.remedy)
  }

  func finding(for found: ResolvedImport, target: String? = nil, _ message: String, fix: String? = nil) -> Finding {
    finding(
      at: found.location, module: found.scope.module, target: target ?? found.target?.name ?? found.name, message,
      fix: fix)
  }
}

extension SourceScope {
  /// The start of a sentence about it: "Cards imports" or "The tests of Cards import".
  func does(_ verb: String) -> String {
    isTestFolder ? "The tests of \(module.name) \(verb)" : "\(module.name) \(verb)s"
  }
}
