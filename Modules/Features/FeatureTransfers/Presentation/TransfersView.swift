import DesignSystem
import FeatureKit
import SharedKernel

@MainActor
struct TransfersView {
  let model: TransfersViewModel
  let locale: LocaleID

  var screen: Screen {
    let strings = TransfersStrings(locale: locale)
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
