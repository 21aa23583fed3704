import DesignSystem

/// A field or an action that can take the focus, and the lines that it covers.
struct FocusTarget {
  enum Control {
    case field(Field)
    case action(Action, isPaging: Bool)
  }

  let control: Control
  let lines: Range<Int>
  /// The focus comes to such a target only by the customer's own keys.
  var isDestructive: Bool = false

  var field: Field? { if case .field(let field) = control { field } else { nil } }

  var id: String {
    switch control {
    case .field(let field): "field " + field.id
    case .action(let action, _): "action " + action.id
    }
  }
}
