import AppShell
import CoreHTTP
import DesignSystem
import DesignTokens
import Localization

/// The document around a screen.
@MainActor
struct WebPage {
  let app: AppCoordinator
  /// The path that the form posts to.
  let root: String
  let turn: String
  let wasStale: Bool

  var markup: Markup {
    let screen = app.screen
    let language = app.locale.appLanguage.id
    let direction = app.locale.isRightToLeft ? "rtl" : "ltr"
    let theme = app.theme?.rawValue ?? "system"
    return """
      <!doctype html><html lang="\(language)" dir="\(direction)" data-theme="\(theme)">\
      <head><meta charset="utf-8">\
      <meta name="viewport" content="width=device-width, initial-scale=1">\
      <title>\(screen.title) · \(strings.appName)</title>\
      <style>\(StyleSheet.rules)</style></head><body>
      \(form(of: screen))<script>\(Script.source)</script></body></html>
      """
  }

  private func form(of screen: Screen) -> Markup {
    let layout = layoutClass(of: screen)
    let header = screen.isSheet || !app.tabs.isEmpty ? nil : banner
    let footer = screen.isSheet || app.tabs.isEmpty ? nil : tabs
    // Enter in a field presses the form's first button.
    return """
      <form method="post" action="\(root)" autocomplete="off" class="\(layout)">\
      <button hidden name="press" value="\(screen.defaultAction?.id ?? "")"></button>\
      <input type="hidden" name="turn" value="\(turn)">\
      <input type="hidden" name="seen" value="\(screen.fingerprint)">
      \(header)
      \(content(of: screen))
      \(footer)</form>
      """
  }

  private func content(of screen: Screen) -> Markup {
    let renderer = HTMLRenderer(locale: app.locale)
    let back = app.canGoBack ? backButton : nil
    let status = screen.status.map { status -> Markup in
      "<p class=\"status tone-\(status.tone.rawValue)\">\(status.content)</p>"
    }
    let toolbar = screen.toolbar.map { renderer.markup(of: .button($0)) }
    let staleNotice = Notice(strings.changedMeanwhile, tone: .warning)
    let stale = wasStale ? renderer.markup(of: .notice(staleNotice)) : nil
    return """
      <main><div class="title">\(back)<h1 dir="auto">\(screen.title)</h1></div>\
      <div class="tools">\(status)\(toolbar)</div>
      \(stale)\(screen.elements.map(renderer.markup))</main>
      """
  }

  private var backButton: Markup {
    """
    <button class="back" id="back" name="go" value="back" \
    aria-label="\(strings.back)">\(Icon.back)</button>
    """
  }

  private var strings: ShellStrings { ShellStrings(locale: app.locale) }

  private var banner: Markup {
    "<header class=\"brand\">\(Icon.of(.loan))\(strings.appName)</header>"
  }

  private func layoutClass(of screen: Screen) -> String {
    if screen.isSheet { return "sheet" }
    return app.tabs.isEmpty ? "gate" : "page"
  }

  private var tabs: Markup {
    let items = app.tabs.map { tab -> Markup in
      """
      <button id="\(tab.action.id)" name="go" value="\(tab.action.id)" \
      aria-current="\(tab.isCurrent ? "page" : "false")">\(Icon.of(tab.symbol))\(tab.title)</button>
      """
    }
    return "<nav>\(items)</nav>"
  }
}
