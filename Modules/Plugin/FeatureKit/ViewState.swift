import DesignSystem
import DesignTokens
import SharedKernel

/// The one state of a view model that loads something.
public enum ViewState<Content, Failure: Error> {
  case loading
  case content(Content)
  case empty
  case failed(Failure)
}

extension ViewState: Equatable where Content: Equatable, Failure: Equatable {}

extension ViewState where Content: Collection {
  /// Content, or `empty` if there is none.
  public init(_ items: Content) { self = items.isEmpty ? .empty : .content(items) }
}

extension Screen {
  /// A screen that shows each state the way every feature does.
  public init<Content, Failure>(
    _ title: String, showing state: ViewState<Content, Failure>, locale: LocaleID, empty: String,
    failure: (Failure) -> String, retry: @escaping @MainActor () async -> Void,
    @ScreenBuilder content: (Content) -> [Element]
  ) {
    let strings = KitStrings(locale: locale)
    switch state {
    case .loading: self.init(title, state: .loading) { Text(strings.loading, tone: .secondary) }
    case .content(let value): self.init(title) { content(value) }
    case .empty: self.init(title, state: .empty) { Text(empty, tone: .secondary) }
    case .failed(let error):
      self.init(title, state: .failed) {
        Notice(failure(error), tone: .critical)
        Button(strings.retry, id: "retry", perform: retry)
      }
    }
  }
}
