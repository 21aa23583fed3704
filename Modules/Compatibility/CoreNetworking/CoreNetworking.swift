// The released API, which includes the libcurl transport.

@_exported import CoreAPI
@_exported import CorePlatform
@_exported import LinuxNetworking

public typealias Authorizing = AccessTokenProviding

extension AccessTokenProviding {
  /// For released types, which implement `era`.
  public var generation: Int { era }
}
