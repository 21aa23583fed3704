import CorePlatform
import Foundation
import LinuxPlatform
import PlatformTestKit
import Primitives
import TestSupport
import Testing

struct LinuxNetworkingTests {
  private func withServer(_ work: (HTTPTransportSuite.Server) async throws -> Void) async throws {
    let program = try RunningProgram([Project.program("transport-server")])
    defer { withExtendedLifetime(program) {} }
    let line = try #require(await program.nextLine())
    try await work(JSON.decode(HTTPTransportSuite.Server.self, from: line.data))
  }

  @Test func curlPassesTheTransportSuite() async throws {
    try await withServer { server in
      try await HTTPTransportSuite.run(against: server) { CurlTransport(trust: $0) }
    }
  }

  @Test func theSuiteFailsATransportThatIgnoresItsTrust() async throws {
    try await withServer { server in
      let failure = await #expect(throws: UnmetRequirement.self) {
        try await HTTPTransportSuite.run(against: server) { _ in CurlTransport(trust: server.trust) }
      }
      #expect(failure?.requirement == "throw `untrusted` for a wrong pin")
    }
  }

  @Test func theLoopbackPassesTheRedirectSuite() async throws {
    try await BrowserRedirectingSuite.run(on: LoopbackRedirect()) { url in
      try Program.run(["curl", "--silent", "--noproxy", "*", url]).checked()
    }
  }
}
