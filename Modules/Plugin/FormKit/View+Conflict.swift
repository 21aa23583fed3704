import DesignSystem
import DesignTokens
import FeatureInterface
import Forms
import ScreenKit

extension View {
  /// Both states of an object that has changed since its form opened. Each is given as the form's own fields.
  func comparison<Rules>(
    _ title: String,
    _ model: FormViewModel<Rules>,
    atBank: [Element],
    own: [Element]
  ) -> Screen {
    Screen(title) {
      Notice(common.conflictAdvice, tone: .warning)
      values(of: atBank, under: common.conflictAtBank)
      values(of: own, under: common.conflictOwn)
      Button(common.conflictContinue, id: "continue", role: .primary) { model.continueFromBank() }
      Button(common.keep, id: "keep") { [host] in host.back() }
    }
  }

  private func values(of form: [Element], under heading: String) -> Section {
    let fields = Screen("") { form }.fields
    return Section(heading) {
      for field in fields { Row(field.label, value: field.shownValue) }
    }
  }
}
