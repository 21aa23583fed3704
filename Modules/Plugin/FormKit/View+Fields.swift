import DesignSystem
import DesignTokens
import FeatureInterface
import Forms
import Localization
import ScreenKit

extension View {
  /// A form's fields. A problem that belongs to none of them shows above.
  public func fields<Draft>(
    _ state: FormState<Draft>,
    @ScreenBuilder content: (FieldMaker<Draft>) -> [Element]
  ) -> [Element] {
    let body = Screen("") { content(FieldMaker(state: state, locale: locale)) }
    guard let problem = state.problem else { return body.elements }
    let message = problem.cause.explanation(locale)
    let isShownAtField = body.fields.contains { $0.problem == message }
    if isShownAtField { return body.elements }
    return [.notice(Notice(message, tone: .critical))] + body.elements
  }

  /// For a field that chooses one of these options.
  public func choice<Option: RawRepresentable<String>>(
    of options: [Option],
    label: (Option) -> String
  ) -> Field.Kind {
    .choice(options.map { Field.Option(label($0), id: $0.rawValue) })
  }
}

extension CommonStrings {
  public func name(of value: Switch) -> String { value == .on ? on : off }
}
