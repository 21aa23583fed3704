import DesignSystem
import FeatureInterface

extension AppCoordinator {
  /// A tab of the tab bar.
  public struct TabItem {
    public let title: String
    public let symbol: Symbol
    public let isCurrent: Bool
    public let action: Action
  }

  /// Empty until the customer is signed in.
  public var tabs: [TabItem] {
    guard isSignedIn else { return [] }
    let featureTabs = features.compactMap { feature -> TabItem? in
      guard let tab = feature.tab, tab.isPrimary else { return nil }
      return TabItem(
        title: tab.title(locale),
        symbol: tab.symbol,
        isCurrent: feature.id == stack.topDestination?.path.first,
        action: selectTab("tab-" + feature.id, showing: feature.firstScreen))
    }
    let homeTab = TabItem(
      title: ShellStrings(locale: locale).home,
      symbol: .home,
      isCurrent: !featureTabs.contains(where: \.isCurrent),
      action: selectTab("tab-home", showing: nil))
    return [homeTab] + featureTabs
  }

  private func selectTab(_ id: String, showing destination: Destination?) -> Action {
    Action(id) { [self] in
      confirmLeaving {
        self.go(to: .home)
        if let destination { self.go(to: destination) }
      }
    }
  }
}

extension Feature {
  /// `FeatureRegistry` makes sure that every feature has it.
  var firstScreen: Destination { Destination([id]) }
}
