import DesignSystem
import FeatureKit
import SharedKernel

@MainActor
struct CardsView {
  let model: CardsViewModel
  let locale: LocaleID

  var screen: Screen {
    let strings = CardsStrings(locale: locale)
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
