import CoreHTTP

public struct Client {
  public init() {}

  public func address(of request: Request) -> String { "/v1/" + request.path }
}
