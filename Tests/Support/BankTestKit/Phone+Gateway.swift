import CoreAssembly
import CoreHTTP
import CorePlatform
import Foundation

extension Phone {
  /// Gets each request, and a call that fetches the bank's own response.
  public typealias Gateway =
    @MainActor @Sendable (
      _ request: HTTPRequest,
      _ forward: @MainActor (HTTPRequest) async throws -> HTTPResponse
    ) async throws -> HTTPResponse

  private struct GatewayTransport: HTTPTransport {
    let network: FakeNetwork
    let gateway: Gateway

    func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
      do {
        return try await gateway(request) { [network] in try await network.send($0, timeout: timeout) }
      } catch {
        throw error as? TransportError ?? .interrupted
      }
    }
  }

  /// Restarts the app behind a gateway that makes the bank answer as other servers do.
  public func launch(behind gateway: @escaping Gateway) {
    environment.platform.transport = GatewayTransport(network: network, gateway: gateway)
    launch()
  }
}
