import CorePlatform
import CoreStorage
import Foundation
import LinuxPlatform
import PlatformTestKit
import TestSupport
import Testing

struct LinuxDeviceTests {
  private func startProcess(preloading library: String) async throws -> RunningProgram {
    let program = try RunningProgram(["sh", "-c", "echo ready; read line"], environment: ["LD_PRELOAD": library])
    try #require(await program.nextLine() == "ready")
    return program
  }

  @Test func procPassesTheIntegritySuite() async throws {
    let clean = try await startProcess(preloading: "")
    let compromised = try await startProcess(preloading: "libm.so.6")
    try IntegrityCheckingSuite.run(
      clean: ProcessIntegrity(process: String(clean.id)),
      compromised: ProcessIntegrity(process: String(compromised.id)),
      raising: .preloadedLibrary
    )
    try await clean.stop()
    try await compromised.stop()
  }

  @Test func theSignalHandlerPassesTheCrashSuite() async throws {
    let folder = try ScratchFolder()
    let path = folder.path
    try await CrashReportingSuite.run {
      CrashReporter(folder: Folder(folder.path))
    } crash: {
      await #expect(processExitsWith: .signal(SIGABRT)) { [path = path as String] in
        CrashReporter(folder: Folder(path)).install()
        abort()
      }
      return Int(SIGABRT)
    }
  }
}
