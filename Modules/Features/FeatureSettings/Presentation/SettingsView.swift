import DesignSystem
import FeatureKit
import SharedKernel

@MainActor
struct SettingsView {
  let model: SettingsViewModel
  let locale: LocaleID

  var screen: Screen {
    let strings = SettingsStrings(locale: locale)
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
