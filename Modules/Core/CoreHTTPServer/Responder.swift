import CMicroHTTPD
import CoreHTTP
import Foundation
import SharedKernel

/// libmicrohttpd's callbacks.
final class Responder {
  /// One request, while it arrives.
  private final class Arrival {
    var request: HTTPRequest
    var hasBegun: Bool = false
    var isTooLarge: Bool = false

    init(target: String) { request = HTTPRequest("", target) }
  }

  private static let largestBody: Int = 1 << 20

  private let handler: HTTPServer.Handler
  /// The daemon keeps pointers to these.
  private let key: UnsafeMutablePointer<CChar>?
  private let certificate: UnsafeMutablePointer<CChar>?

  init(handler: @escaping HTTPServer.Handler, tls: (key: Secret, certificate: String)?) {
    self.handler = handler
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
      { context, connection, _, method, _, bytes, count, state in
        guard let context, let method, let count, let arrival = state?.pointee else { return .NO }
        return Unmanaged<Responder>.fromOpaque(context).takeUnretainedValue().receive(
          Unmanaged<Arrival>.fromOpaque(arrival).takeUnretainedValue(), on: connection, method: method, bytes, count)
      },
      { _, _, state, _ in state?.pointee.map { Unmanaged<Arrival>.fromOpaque($0).release() } },
      { _, target, _ in Unmanaged.passRetained(Arrival(target: target.map { String(cString: $0) } ?? "/")).toOpaque() },
      Unmanaged.passUnretained(self).toOpaque())
  }

  private func receive(
    _ arrival: Arrival, on connection: OpaquePointer?, method: UnsafePointer<CChar>, _ bytes: UnsafePointer<CChar>?,
    _ count: UnsafeMutablePointer<Int>
  ) -> MHD_Result {
    guard arrival.hasBegun else {
      arrival.hasBegun = true
      arrival.request.method = String(cString: method)
      Self.readHeaders(of: connection, into: arrival)
      return .YES
    }
    if let bytes, count.pointee > 0 {
      arrival.isTooLarge = arrival.isTooLarge || arrival.request.body.count + count.pointee > Self.largestBody
      if !arrival.isTooLarge { arrival.request.body += Data(bytes: bytes, count: count.pointee) }
      count.pointee = 0
      return .YES
    }
    switch arrival.isTooLarge ? .send(.text("The body is over 1 MB.", status: 413)) : handler(arrival.request) {
    case .drop: return .NO
    case .truncate(let response):
      return queue(shim_truncated_response(UInt64(response.body.count + 2)), as: response, on: connection)
    case .send(let response):
      let body = response.body.withUnsafeBytes {
        MHD_create_response_from_buffer($0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), .RESPMEM_MUST_COPY)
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

  private static func readHeaders(of connection: OpaquePointer?, into arrival: Arrival) {
    MHD_get_connection_values(
      connection, .HEADER_KIND,
      { context, _, name, value in
        guard let context, let name, let value else { return .YES }
        Unmanaged<Arrival>.fromOpaque(context).takeUnretainedValue().request.headers[
          String(cString: name).lowercased()] =
          String(cString: value)
        return .YES
      }, Unmanaged.passUnretained(arrival).toOpaque())
  }
}
