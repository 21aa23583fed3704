/// The steps of a form.
public enum FormFlow {
  /// Fill in, review, confirm, receipt. Everything that moves money goes this way.
  case reviewed
  /// Fill in, save, receipt.
  case direct
  /// Fill in, save, and stay with a fresh draft.
  case inPlace
}
