import DesignSystem
import DesignTokens
import FeatureKit

/// The screens that belong to no feature.
@MainActor
struct ShellView {
  let strings: ShellStrings
  let navigator: any Navigator

  func home(_ features: [any Feature]) -> Screen {
    let tabs = features.compactMap { feature in feature.tab.map { (id: feature.id, title: $0.title(strings.locale)) } }
    return Screen(strings.home, state: tabs.isEmpty ? .empty : .content) {
      if tabs.isEmpty { Text(strings.nothingOn, tone: .secondary) }
      for tab in tabs {
        Row(tab.title, action: Action(tab.id) { await navigator.go(to: .feature(tab.id)) })
      }
    }
  }

  var switchedOff: Screen { deadEnd(strings.unavailable, strings.switchedOff) }
  var notFound: Screen { deadEnd(strings.unavailable, strings.notFound) }

  private func deadEnd(_ title: String, _ message: String) -> Screen {
    Screen(title, state: .failed) {
      Notice(message, tone: .warning)
      Button(strings.home, id: "home") { await navigator.go(to: .home) }
    }
  }
}
