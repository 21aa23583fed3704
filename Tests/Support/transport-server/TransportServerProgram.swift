import CoreCommandLine
import Foundation
import Primitives

/// Serves `HTTPTransportSuite` on 127.0.0.1. It prints one line of JSON for the suite, and runs until its input ends.
@main
enum TransportServerProgram {
  static func main() async throws {
    signal(SIGPIPE, SIG_IGN)
    let server = try TransportServer()
    defer { withExtendedLifetime(server) {} }
    try Streams.show(JSON.encode(server.description).text + "\n")
    while await Streams.nextLine() != nil {}
  }
}
