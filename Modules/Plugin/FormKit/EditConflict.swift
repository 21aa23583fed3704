/// The bank's state of an object that has changed since a form's draft was made from it.
public struct EditConflict<Draft, Source> {
  public let source: Source
  /// The fields as a form that opened now would show them.
  public let draft: Draft
}
