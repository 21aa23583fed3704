/// A help article in one language.
struct Article {
  /// A language tag, such as `de`.
  let language: String
  let title: String
  let body: String
}
