import ServiceErrors

/// The one state of a view model that loads something.
public enum ViewState<Content> {
  case loading
  case content(Content)
  case empty
  case failed(ServiceError)
}
