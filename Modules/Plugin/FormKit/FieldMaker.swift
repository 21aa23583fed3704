import DesignSystem
import Forms
import Localization
import Primitives
import ScreenKit

/// Makes the fields of one form, as in `field(\.amount, label, id: "amount")`.
@MainActor
public struct FieldMaker<Draft> {
  let state: FormState<Draft>
  let locale: LocaleID

  public var draft: Draft { state.draft }

  /// A field that edits the draft's text at `path`, and shows the error that a use case put at the same key path.
  /// - Parameter id: What a script fills.
  public func callAsFunction(
    _ path: WritableKeyPath<Draft, String>, _ label: String, id: String, _ kind: Field.Kind = .text, hint: String? = nil
  ) -> Field {
    var message: String?
    if let problem = state.problem, problem.belongs(to: path, id: id) {
      message = problem.cause.explanation(locale)
    }
    return Field(label, id: id, kind: kind, value: draft[keyPath: path], hint: hint, problem: message) { text in
      state.set(path, to: text, id: id)
    }
  }

  /// A field for a day. It is a date picker where the renderer has one, and elsewhere its hint gains an example.
  public func day(_ path: WritableKeyPath<Draft, String>, _ label: String, id: String, hint: String? = nil) -> Field {
    let hints = [hint, CommonStrings(locale: locale).dayExample].compactMap(\.self)
    var field = self(path, label, id: id, hint: hints.joined(separator: " · "))
    field.dayPicker = Field.DayPicker(day: Day(typed: field.value, locale: locale), hint: hint)
    return field
  }
}
