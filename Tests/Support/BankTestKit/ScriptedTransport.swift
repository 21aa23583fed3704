import CoreAPI
import CoreDiagnostics
import CoreHTTP
import CorePlatform
import Foundation
import Primitives

/// A transport that gives prepared results in order, and then repeats the last.
@MainActor
public final class ScriptedTransport: HTTPTransport {
  /// Always signed in. A token that is refused is replaced by the next: `token-1`, `token-2` and so on.
  private final class NumberedTokens: AccessTokenProviding {
    let generation: Int = 0
    private var number: Int = 1

    func accessToken() -> Secret { Secret("token-\(number)") }
    func tokenWasRefused(_ token: Secret) { number += 1 }
    func tokenWasAccepted() {}
    func connectionWasUntrusted() {}
  }

  public var results: [Result<HTTPResponse, TransportError>]
  public private(set) var sent: [HTTPRequest] = []
  public let time: ManualTime = ManualTime()
  private let tokens: NumberedTokens = NumberedTokens()

  public init(_ results: Result<HTTPResponse, TransportError>...) {
    self.results = results
  }

  public func send(_ request: HTTPRequest, timeout: TimeInterval) async throws(TransportError) -> HTTPResponse {
    guard !Task.isCancelled, let result = results.first else { throw .unreachable }
    sent.append(request)
    if results.count > 1 { results.removeFirst() }
    return try result.get()
  }

  /// A client that is signed in, and sends through this transport.
  public func makeClient(conventions: APIConventions = APIConventions()) -> APIClient {
    let client = APIClient(
      address: FakeNetwork.address,
      conventions: conventions,
      transport: self,
      time: time,
      entropy: SeededEntropy(seed: 1),
      log: .disabled,
      headers: { ["app-version": "1"] }
    )
    client.authorizer = tokens
    return client
  }
}
