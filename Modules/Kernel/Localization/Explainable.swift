/// A failure that can tell a customer its cause and what to do, in their language.
///
/// A feature declares its errors in Domain, and their conformance beside its strings.
public protocol Explainable: Error {
  func explanation(_ locale: LocaleID) -> String
}
