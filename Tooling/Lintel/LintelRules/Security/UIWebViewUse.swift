import LintelBuilds
import LintelFiles
import LintelManifest
import LintelSources
import LintelSupport
import LintelSyntax

/// Swift is judged as code. Objective-C and Interface Builder files have no facts, so they are read with the project.
struct UIWebViewUse: CodeRule, ProjectRule {
  let info: RuleInfo = RuleInfo(
    id: "ui-web-view", activation: .optIn,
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

  func check(_ code: ModuleCode) -> [Hit] {
    code.uses(of: Self.names, from: Self.modules).map { code.hit(on: $0, Self.message) }
  }

  func check(_ project: Project) throws -> [Finding] {
    guard project.manifest.hasRule(info.id) else { return [] }
    return try objectiveCFindings(in: project) + interfaceFindings(in: project)
  }

  private static func message(for name: String) -> String { "\(name) is deprecated and unsafe" }

  private func objectiveCFindings(in project: Project) throws -> [Finding] {
    let files = project.tree.files.joined().filter {
      $0.language == .objectiveC && $0.scope.module.type != .binary && $0.scope.hasRule(info.id)
    }
    return try files.flatMap { file in
      try SourceText(reading: file.path, in: project.repository.root).objectiveCUses(of: Self.spellings).map { use in
        finding(
          at: Location(file.path, line: use.position.line, column: use.position.column), module: file.scope.module,
          symbol: use.name, Self.message(for: use.name))
      }
    }
  }

  private func interfaceFindings(in project: Project) throws -> [Finding] {
    let index = project.tree.index
    let paths = index.paths { $0.hasSuffix(".storyboard") || $0.hasSuffix(".xib") }
    return try project.resources(paths, under: info.id).flatMap { resource in
      try InterfaceFile.uiWebViews(at: resource.path, in: index).map {
        finding(at: $0, module: resource.module, symbol: "UIWebView", Self.message(for: "UIWebView"))
      }
    }
  }
}
