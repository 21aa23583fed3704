import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// Checks Swift as a code rule, and Objective-C and Interface Builder files, which are not parsed, as a project rule.
struct UIWebViewUse: CodeRule, ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "ui-web-view",
    activation: .optIn,
    summary: "Swift, Objective-C, a storyboard or a xib uses `UIWebView` or its delegate.",
    reason: "It runs web content inside the app's own process, and the App Store no longer accepts it.",
    remedy: "Use WKWebView, or SFSafariViewController for a page that is not yours.",
    failing: [
      Example(
        """
        final class Terms: UIViewController, UIWebViewDelegate { // fails
          let page = UIKit.UIWebView() // fails
        }
        """),
      Example(
        """
        kinds: {feature: {rules: [ui-web-view]}}
        modules: {Cards: {kind: feature, path: Cards}}
        """, ["Cards/Terms.h": "@property UIWebView *page; // fails"]),
    ],
    passing: [Example("let page = WKWebView()")])

  private static let spellings: [String] = ["UIWebView", "UIWebViewDelegate"]
  private static let names: NameSet = NameSet(spellings.map { Name($0) })
  private static let modules: NameSet = ["UIKit"]

  var roles: RuleRoles { RuleRoles(codeRule: self, fileRule: self) }

  func check(_ code: ModuleCode) -> [CodeViolation] {
    let uses = code.uses(of: Self.names, from: Self.modules)
    return uses.map { $0.violation(Self.message) }
  }

  func check(_ project: Project) throws -> [Finding] {
    guard project.manifest.hasRule(info.id) else { return [] }
    return try objectiveCFindings(in: project) + interfaceFindings(in: project)
  }

  private static func message(for name: String) -> String {
    "\(name) is deprecated and unsafe"
  }

  private func objectiveCFindings(in project: Project) throws -> [Finding] {
    let files = project.tree.files.joined().filter { file in
      guard file.language == .objectiveC else { return false }
      return file.scope.module.type != .binary && file.scope.hasRule(info.id)
    }
    return try files.flatMap { file in
      let source = try SourceText(reading: file.path, in: project.repository.root)
      return source.objectiveCUses(of: Self.spellings).map { use in
        let position = use.position
        return finding(
          at: Location(file.path, line: position.line, column: position.column),
          module: file.scope.module, symbol: use.name, Self.message(for: use.name))
      }
    }
  }

  private func interfaceFindings(in project: Project) throws -> [Finding] {
    let index = project.tree.index
    let paths = index.paths(endingIn: [".storyboard", ".xib"])
    let message = Self.message(for: "UIWebView")
    return try project.resources(paths, under: info.id).flatMap { resource in
      try InterfaceFile.uiWebViews(at: resource.path, in: index).map { location in
        finding(at: location, module: resource.module, symbol: "UIWebView", message)
      }
    }
  }
}
