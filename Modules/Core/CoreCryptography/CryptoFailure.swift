/// The library could not do its work, or a sealed value has been changed.
public struct CryptoFailure: Error, Equatable {
  public init() {}
}
