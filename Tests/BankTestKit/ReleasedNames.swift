import CoreHTTP

// Tests that were written against the first release use these names.

public typealias Wire = FakeNetwork

extension FakeNetwork {
  public typealias Mishap = Fault

  public var mishap: @MainActor (HTTPRequest) -> Fault? {
    get { fault }
    set { fault = newValue }
  }
}

extension Phone {
  public var wire: FakeNetwork { network }
}
