import CMicroHTTPD
import CoreHTTP
import Foundation
import Primitives

/// libmicrohttpd's callbacks.
final class Responder {
  /// One request, while it arrives.
  private final class IncomingRequest {
    var request: HTTPRequest
    var hasBegun: Bool = false
    var isTooLarge: Bool = false
    /// Set when the request is whole.
    var didRespond: ((HTTPRequest) -> Void)?

    init(target: String) { request = HTTPRequest("", target) }

    /// The request that a callback's context points to.
    static func at(_ pointer: UnsafeMutableRawPointer) -> Unmanaged<IncomingRequest> {
      Unmanaged.fromOpaque(pointer)
    }

    /// The rest of a body that is too large is read and dropped.
    func appendToBody(_ bytes: UnsafePointer<CChar>, count: Int) {
      if request.body.count + count > Responder.largestBody { isTooLarge = true }
      if !isTooLarge { request.body += Data(bytes: bytes, count: count) }
    }
  }

  private static let largestBody: Int = 1 << 20

  private let handler: HTTPServer.Handler
  private let didRespond: (HTTPRequest) -> Void
  /// The daemon keeps pointers to these.
  private let key: UnsafeMutablePointer<CChar>?
  private let certificate: UnsafeMutablePointer<CChar>?

  init(
    handler: @escaping HTTPServer.Handler,
    didRespond: @escaping (HTTPRequest) -> Void,
    tls: (key: Secret, certificate: String)?
  ) {
    self.handler = handler
    self.didRespond = didRespond
    key = tls.flatMap { strdup($0.key.exposed) }
    certificate = tls.flatMap { strdup($0.certificate) }
  }

  deinit {
    free(key)
    free(certificate)
  }

  func start(port: UInt16) -> OpaquePointer? {
    shim_start(
      port, key, certificate,
      // Called for the headers, for each part of the body, and once more for the response.
      { context, connection, _, method, _, bytes, count, state in
        guard let context, let method, let count, let pointer = state?.pointee else { return .NO }
        let responder = Unmanaged<Responder>.fromOpaque(context).takeUnretainedValue()
        let incoming = IncomingRequest.at(pointer).takeUnretainedValue()
        return responder.receive(incoming, on: connection, method: method, bytes, count)
      },
      // Called when the request has ended.
      { _, _, state, _ in
        guard let pointer = state?.pointee else { return }
        let incoming = IncomingRequest.at(pointer).takeRetainedValue()
        incoming.didRespond?(incoming.request)
      },
      // Called first, with the target as it was sent.
      { _, target, _ in
        let text = target.map { String(cString: $0) }
        let incoming = IncomingRequest(target: text ?? "/")
        return Unmanaged.passRetained(incoming).toOpaque()
      },
      Unmanaged.passUnretained(self).toOpaque()
    )
  }

  private func receive(
    _ incoming: IncomingRequest,
    on connection: OpaquePointer?,
    method: UnsafePointer<CChar>,
    _ bytes: UnsafePointer<CChar>?,
    _ count: UnsafeMutablePointer<Int>
  ) -> MHD_Result {
    guard incoming.hasBegun else {
      incoming.hasBegun = true
      incoming.request.method = String(cString: method)
      Self.readHeaders(of: connection, into: incoming)
      return .YES
    }
    if let bytes, count.pointee > 0 {
      incoming.appendToBody(bytes, count: count.pointee)
      count.pointee = 0
      return .YES
    }
    incoming.didRespond = didRespond
    let refusal = HTTPResponse.text("The body is over 1 MB.", status: 413)
    switch incoming.isTooLarge ? .send(refusal) : handler(incoming.request) {
    case .drop: return .NO
    case .truncate(let response):
      let promisedSize = UInt64(response.body.count + 2)
      let body = shim_truncated_response(promisedSize)
      return queue(body, as: response, on: connection)
    case .trickle(let response, let pieceSize, let pause):
      let body = TricklingBody(bytes: response.body, pieceSize: pieceSize, pause: pause)
      return queue(body.makeResponse(), as: response, on: connection)
    case .send(let response):
      let body = response.body.withUnsafeBytes { bytes in
        let start = UnsafeMutableRawPointer(mutating: bytes.baseAddress)
        return MHD_create_response_from_buffer(bytes.count, start, .RESPMEM_MUST_COPY)
      }
      return queue(body, as: response, on: connection)
    }
  }

  private func queue(_ body: OpaquePointer?, as response: HTTPResponse, on connection: OpaquePointer?) -> MHD_Result {
    guard let body else { return .NO }
    defer { MHD_destroy_response(body) }
    for (name, value) in response.headers { MHD_add_response_header(body, name, value) }
    return MHD_queue_response(connection, UInt32(response.status), body)
  }

  private static func readHeaders(of connection: OpaquePointer?, into incoming: IncomingRequest) {
    MHD_get_connection_values(
      connection, .HEADER_KIND,
      { context, _, name, value in
        guard let context, let name, let value else { return .YES }
        let incoming = IncomingRequest.at(context).takeUnretainedValue()
        let key = String(cString: name).lowercased()
        incoming.request.headers[key] = String(cString: value)
        return .YES
      }, Unmanaged.passUnretained(incoming).toOpaque())
  }
}
