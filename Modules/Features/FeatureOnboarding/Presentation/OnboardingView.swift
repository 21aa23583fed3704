import DesignSystem
import FeatureKit
import SharedKernel

@MainActor
struct OnboardingView {
  let model: OnboardingViewModel
  let locale: LocaleID

  var screen: Screen {
    let strings = OnboardingStrings(locale: locale)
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
