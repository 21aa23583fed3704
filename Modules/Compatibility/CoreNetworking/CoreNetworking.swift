// The released API, which includes the libcurl transport.

@_exported import CoreAPI
@_exported import CorePlatform
@_exported import LinuxNetworking

/// `AccessTokenProviding`, with its generation called `era`.
@MainActor
public protocol Authorizing: AccessTokenProviding {
  var era: Int { get }
}

extension Authorizing {
  public var generation: Int { era }
}

extension AccessTokenProviding {
  public var era: Int { generation }
}
