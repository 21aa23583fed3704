import DesignSystem
import Forms
import Localization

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
}
