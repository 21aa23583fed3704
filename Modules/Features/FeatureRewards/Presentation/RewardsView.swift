import DesignSystem
import FeatureKit
import SharedKernel

@MainActor
struct RewardsView {
  let model: RewardsViewModel
  let locale: LocaleID

  var screen: Screen {
    let strings = RewardsStrings(locale: locale)
    return Screen(
      strings.title, showing: model.state, locale: locale, empty: strings.empty, failure: strings.message,
      retry: model.load
    ) { items in
      Section(strings.count(items.count)) {
        for item in items { Row(item.title) }
      }
    }
  }
}
